/*  The manual of the workbench's predicates that are written in Java or learned, for help/1 and
    apropos/1. This file holds no clauses.
*/

                /* Files and microtheories */

%!  consult(+File) is det.
%!  load(+File, -Microtheory) is det.
%   Loads a .pl, .kif, .krf, .dgr or .vcb file, or saved results, into a microtheory named after it.
%   Loading a file again replaces what it held. [File] is short for consult(File).

%!  make is det.
%   Loads again each file that has changed.

%!  edit(+Name) is det.
%   Opens a file, or that of a microtheory or predicate, in $VISUAL or $EDITOR, and then loads it.

%!  unload(+Name) is det.
%   Removes what a file added, given its name or its microtheory.

%!  loaded(?File, ?Microtheory) is nondet.
%   True if File has been loaded into Microtheory.

%!  save(+File) is det.
%   Saves all that has been loaded, asserted or learned, for consult/1 to read back.

%!  microtheory(?Name) is nondet.
%   True if Name is a microtheory.

%!  ist(?Microtheory, :Goal) is nondet.
%   True if Goal holds in Microtheory, which sees itself, its genlMt ancestors and BaseKB.
%   An assert inside Goal adds to it. If unbound, Microtheory is each one that states Goal.

%!  in_microtheory(+Microtheory) is det.
%   Asks all later goals in Microtheory. 'EverythingPSC', the first, sees every microtheory.

%!  list(+Microtheory) is det.
%!  listing is det.
%   Prints the clauses of one microtheory, or of all.

                /* Explanations */

%!  why(:Goal) is nondet.
%!  why(:Goal, -Proofs) is nondet.
%!  why is semidet.
%   Prints a proof tree for each answer to Goal, or for the last answer. A learned fact comes with its
%   trial, experiment or mapping. Proofs is a list of proof(Goal, Reason, Proofs).

%!  why_not(:Goal) is det.
%!  why_not(:Goal, -Failure) is semidet.
%   Prints the first condition of Goal that fails, and that of each clause which might have proved it.
%   Failure is failure(Condition, Clauses), where Clauses is a list of Origin-Failure.

%!  trace(:Goal) is nondet.
%!  trace is det.
%!  notrace is det.
%   Runs Goal, or every goal until notrace, printing each call, exit, redo and failure.

%!  help is det.
%!  help(+Name) is det.
%!  apropos(+Word) is det.
%   Print an overview, the comment on a predicate, or the comments that mention a word.

                /* Games, learning, analogy and planning */

%!  initial_state(+Game, -State) is det.
%   True if a game starts in State, a sorted list of facts. Game is a file or its microtheory.

%!  game_role(+Game, ?Role) is nondet.
%   True if Role plays in Game.

%!  legal_move(+Game, +State, ?Role, ?Move) is nondet.
%   True if the game lets Role make Move in State.

%!  next_state(+Game, +State, +Moves, -Next) is semidet.
%   True if legal Moves, one for each role of the game, lead to Next. A lone move needs no list.

%!  terminal_state(+Game, +State) is semidet.
%   True if the game is over in State.

%!  game_score(+Game, +State, ?Role, ?Score) is nondet.
%   True if the game gives Role this Score in State.

%!  game_holds(+Game, +State, ?Literal) is nondet.
%   True if a literal of the game's own relations holds in State.

%!  analysis(+Game, ?Finding) is nondet.
%   True if static analysis of the game's rules yields Finding.

%!  learn(+Game, -Microtheory) is det.
%   Learns a game by experiment. Microtheory holds what was learned, and also
%   trial(Microtheory, Number, Score, Moves), mastered(Microtheory, YesOrNo) and
%   provenance(Microtheory, Fact, Origin).

%!  transfer(+Sources, +Target, -Microtheory) is det.
%   Learns Target, in GDL or PDDL, with and without what was learned of Sources, which are
%   worlds or results.
%   Microtheory is as for learn/2, with regret(Microtheory, Percent), refuted(Microtheory, Fact),
%   trialWithout(Microtheory, Number, Score, Moves) and mapped(Microtheory, From, To, Grounds).

%!  trial(?Microtheory, ?Number, ?Score, ?Moves) is nondet.
%!  trialWithout(?Microtheory, ?Number, ?Score, ?Moves) is nondet.
%!  mastered(?Microtheory, ?YesOrNo) is nondet.
%!  regret(?Microtheory, ?Percent) is nondet.
%   How play went, after learn/2 or transfer/3. Regret is what transfer gained.

%!  provenance(?Microtheory, ?Fact, ?Origin) is nondet.
%   True if the learned Fact came from Origin: a trial and move, or a fact of a source.

%!  mapped(?Microtheory, ?From, ?To, ?Grounds) is nondet.
%!  refuted(?Microtheory, ?Fact) is nondet.
%   After transfer/3: the symbols that were paired, and the transferred facts that play disproved.

%!  carriedOver(?Microtheory, ?Knowledge, ?Verdict) is nondet.
%   After transfer/3: a clause or method that crossed, and whether it was confirmed, repaired, refuted
%   or untested.

%!  modelClause(?Microtheory, ?Clause) is nondet.
%   True if Clause, for adds/2, deletes/2, replaces/2, legal/1 or outcome/1, is in the learned model.

%!  frequency(?Clause, ?Right, ?Tried) is nondet.
%   A learned belief: a clause of the model that has sometimes failed was Right so often, of Tried.

%!  exposure(?Kind, ?Footing) is nondet.
%   A learned belief: the avatar has met a suspect of this Kind, plain, equipped, or with it treated.

%!  affords(?Thing, ?Status, ?Equipment, ?Changes) is nondet.
%   A learned belief: entering or taking Thing makes Changes, with Equipment. Status lists what was
%   true of the thing itself.

%!  actionEffect(?Move, ?Patient, ?Status, ?Aids, ?Changes) is nondet.
%!  actionReach(?Action, ?Relation) is nondet.
%   Learned beliefs: what a move does, to whom, and from where.

%!  harms(?Culprit, ?Status, ?Relation, ?Equipment, ?Changes) is nondet.
%   A learned belief: standing in Relation to Culprit, with Equipment, costs Changes.

%!  movesBy(?Thing, ?Status, ?Gait) is nondet.
%   A learned belief: how an agent moves.

%!  drifts(?Subject, ?When, ?Changes) is nondet.
%   A learned belief: what changes in most turns with no other cause.

%!  blockedBy(?Law) is nondet.
%!  heading(?Move, ?DX, ?DY) is nondet.
%   Learned beliefs about the map: where a legal move is stopped, and where one leads.

%!  threat(?Thing) is nondet.
%!  hazard(?Thing) is nondet.
%!  obstacle(?Thing) is nondet.
%   Learned classes of things. A threat does harm and moves, a hazard does harm and stays, and an
%   obstacle has kept the avatar out of its cell.

%!  affordsWhen(?Thing, ?Status, ?Tests, ?Changes) is nondet.
%!  actionRange(?Action, ?Distance) is nondet.
%!  wallBetween(?From, ?To) is nondet.
%!  nogood(?Trial, ?Step, ?Move) is nondet.
%!  openQuestion(?Task) is nondet.
%   Beliefs that only a learned game of version 1 has: an outcome under Tests, how far an action has
%   worked, a wall, a move that lost a trial, and a task that was not done.

%!  save_learned(+Microtheory, +File) is det.
%   Saves a result of learn/2 or transfer/3 as a learned game, which can be a source.

%!  match(+Base, +Target, -Mapping) is nondet.
%!  match(+Base, +Target, +Options, -Mapping) is nondet.
%   True if mapping(Score, Pairs, Inferences) is an analogy between two cases, the best first.
%   A case is a list of facts or a microtheory. The genlPreds links in view allow minimal ascension.
%   Options: pair(B, T), exclude(B, T), identical_functions, identical_numbers, within(Attribute),
%   not_across(Attributes), mappings(N), cutoff(X), ascension_depth(N) and search_steps(N).

%!  retrieve(+Probe, +Cases, -Case, -Mapping) is nondet.
%   True if the case Probe brings Case to mind, from a list of cases, by MAC/FAC. The best is first.

%!  generalize(+Cases, -Generalisation) is nondet.
%!  generalize(+Cases, +Options, -Generalisation) is nondet.
%   True if SAGE makes generalization(Members, Facts) of a list of cases, with each fact as
%   Fact-Probability. An outlier has one member. Options: threshold(X) and probability(X).

%!  plan(+Tasks, +State, -Plan) is semidet.
%   True if Plan is the first list of primitive steps that does Tasks, in the HTN domain of your
%   preconditionForMethod/2 and operator/4. State lists the facts that holds/1 starts with.

%!  rejected(+Tasks, +State, -Method, -Condition) is nondet.
%   True if, in the search for a plan, a method or operator was rejected because Condition failed.

                /* Induction and opponents */

%!  induce(-Clauses) is det.
%!  induce(+Task, -Clauses) is det.
%!  induce(+Task, +Options, -Clauses) is det.
%   Runs FOIL on a task's file or folder, or on the task kb: the one that modeh/2, modeb/2, pos/1
%   and neg/1 state, with all other clauses for background. Options are such as beam(2),
%   min_accuracy(0.9) and negation(false).

%!  opponent_learn(+Folder, +Model) is det.
%   Learns a strategy from each subfolder of traces, and saves them in the file Model.

%!  opponent_identify(+Model, +Trace, -Strategy, -Confidence) is det.
%   True if Strategy, which may be unknown, is the one that the file Trace shows.

%!  opponent_predict(+Model, +Trace, -Action, -Chance) is nondet.
%   True if Action may follow Trace; the likeliest comes first.

%!  opponent_step(+Trace, ?N, -Attributes, -Actions) is nondet.
%   True if the watched player does Actions at step N of Trace, in a state with Attributes.

                /* Go */

%!  go_info(+Path, -Game) is nondet.
%   True for each Go game under Path, as game(Size, Moves, BlackStones, WhiteStones, Title).
%   Path is an SGF file, a folder, a zip, or a list of those.

%!  go_learn(+Path, +Library) is det.
%!  go_library(+Library) is det.
%   Learn a Go library and save it, or read one. Either replaces the shipped one for later goals.

%!  go_suggest(+Path, +Move, -Suggestion) is nondet.
%   Gives the Go moves for a move number, or for next, best first, as suggestion(Vertex, Score,
%   Precedents). A precedent is precedent(Schema, Description, Cases, Game, Move).

%!  go_evaluate(+Path, -Accuracy) is det.
%   Gives top(K, Percent) for K = 1, 3, 10 and 50, on moves 10 to 150 of some Go games.

%!  go_case(+Path, +Move, -Facts) is det.
%   Describes a Go position in the paper's vocabulary of stones around the last two moves.

%!  go_feature(?Name, ?Meaning) is nondet.
%   True if Name is a built-in feature of a Go move, for use in forms and in value/3.

                /* Freeciv */

%!  freeciv_city(+File, -City) is nondet.
%   True if City is saved(File, Name), a city in a saved game of Freeciv. A generated city is
%   generated(Number). Loading a plain saved game states savedCity(City, State, Government).

%!  freeciv_tile(+City, ?Tile) is nondet.
%   True if a Freeciv city can work tile(at(X, Y), Terrain, Extras, yield(Food, Shields, Trade)).

%!  freeciv_start(+City, -State) is det.
%!  freeciv_turn(+City, +State, +Places, -Next) is det.
%   Give a Freeciv city's first state(Size, Stock), or the next when a list of Places is worked.

%!  freeciv_ceiling(+City, -Food) is det.
%   True if no allocation makes a Freeciv city produce more than Food in 50 turns.

%!  freeciv_play(+City, +Cases, -Game) is det.
%   Learns a Freeciv city for one game(Food, Decisions, MoreCases). A case is Origin-Facts, and a
%   decision is decision(Turn, Place, Food, Method, Reason).
