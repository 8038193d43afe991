/*  The manual of the predicates that are written in Java or learned, for help/1 and apropos/1.
    This file holds no clauses.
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
%   Learns the game Target with and without what was learned of Sources, which are games or results.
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

%!  affords(?Thing, ?Status, ?Equipment, ?Changes) is nondet.
%!  affordsWhen(?Thing, ?Status, ?Tests, ?Changes) is nondet.
%   A learned belief: entering or taking Thing makes Changes, with Equipment or when Tests hold.
%   Status lists what was true of the thing itself.

%!  actionEffect(?Move, ?Patient, ?Status, ?Aids, ?Changes) is nondet.
%!  actionReach(?Action, ?Relation) is nondet.
%!  actionRange(?Action, ?Distance) is nondet.
%   Learned beliefs: what a move does, to whom, and from how far it has worked.

%!  harms(?Culprit, ?Status, ?Relation, ?Equipment, ?Changes) is nondet.
%   A learned belief: standing in Relation to Culprit, with Equipment, costs Changes.

%!  movesBy(?Thing, ?Status, ?Gait) is nondet.
%   A learned belief: how an agent moves.

%!  drifts(?Subject, ?When, ?Changes) is nondet.
%   A learned belief: what changes in most turns with no other cause.

%!  blockedBy(?Law) is nondet.
%!  wallBetween(?From, ?To) is nondet.
%!  heading(?Move, ?DX, ?DY) is nondet.
%   Learned beliefs about the map: where a legal move is stopped, and where one leads.

%!  threat(?Thing) is nondet.
%!  hazard(?Thing) is nondet.
%!  obstacle(?Thing) is nondet.
%   Learned classes of things. A threat does harm and moves, a hazard does harm and stays, and an
%   obstacle has kept the avatar out of its cell.

%!  nogood(?Trial, ?Step, ?Move) is nondet.
%   A learned belief: this move is blamed for the loss of a trial.

%!  openQuestion(?Task) is nondet.
%   A step of a strategy failed, and the learner has yet to find how Task is done.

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

                /* Control */

%!  true is det.
%!  fail is failure.
%!  false is failure.
%!  !() is det.
%!  ,(:First, :Second) is nondet.
%!  ;(:Either, :Or) is nondet.
%!  ->(:If, :Then) is semidet.
%!  *->(:If, :Then) is nondet.
%!  \+(:Goal) is semidet.
%!  not(:Goal) is semidet.
%!  once(:Goal) is semidet.
%!  call(:Goal, ...) is nondet.
%!  :(+Module, :Goal) is nondet.
%   The control constructs. Module is ignored.

%!  catch(:Goal, ?Catcher, :Recovery) is nondet.
%!  throw(+Ball).
%!  message_to_string(+Ball, -Text) is det.
%   Catch an exception, raise one, or put one in plain words.

%!  forall(:Condition, :Goal) is semidet.
%   True if Goal holds for every answer to Condition.

%!  findall(+Template, :Goal, -List) is det.
%!  bagof(+Template, :Goal, -List) is nondet.
%!  setof(+Template, :Goal, -Set) is nondet.
%   Gather Template for each answer to Goal. The last two group by the other variables of Goal.

%!  aggregate_all(+Kind, :Goal, -Result) is semidet.
%   Sums up the answers to Goal by count, sum(X), max(X), min(X), max(X, W), min(X, W), bag(X) or set(X).

%!  limit(+Count, :Goal) is nondet.
%!  distinct(:Goal) is nondet.
%   True of the first Count answers to Goal, or of those that are not repeats.

%!  halt(+Status) is det.
%   Leaves with an exit status.

                /* Terms and numbers */

%!  =(?X, ?Y) is semidet.
%!  \=(@X, @Y) is semidet.
%!  unify_with_occurs_check(?X, ?Y) is semidet.
%!  subsumes_term(@General, @Specific) is semidet.
%!  =@=(@X, @Y) is semidet.
%   Unify two terms, or test whether they cannot unify, one is an instance, or they are variants.

%!  compare(?Order, @X, @Y) is det.
%!  ==(@X, @Y) is semidet.
%!  \==(@X, @Y) is semidet.
%!  @<(@X, @Y) is semidet.
%!  @=<(@X, @Y) is semidet.
%!  @>(@X, @Y) is semidet.
%!  @>=(@X, @Y) is semidet.
%   Compare in the standard order of terms: variables, numbers, atoms, strings, compounds.

%!  var(@X) is semidet.
%!  nonvar(@X) is semidet.
%!  atom(@X) is semidet.
%!  number(@X) is semidet.
%!  integer(@X) is semidet.
%!  float(@X) is semidet.
%!  string(@X) is semidet.
%!  atomic(@X) is semidet.
%!  compound(@X) is semidet.
%!  callable(@X) is semidet.
%!  is_list(@X) is semidet.
%!  ground(@X) is semidet.
%   Test the type of a term.

%!  functor(?Term, ?Name, ?Arity) is semidet.
%!  arg(?Index, +Term, ?Argument) is nondet.
%!  =..(?Term, ?List) is semidet.
%!  copy_term(+Term, -Copy) is det.
%!  term_variables(+Term, -Variables) is det.
%!  numbervars(+Term, +Start, -End) is det.
%!  dcg_translate_body(+Body, ?From, ?To, -Goal) is det.
%   Take terms apart and build them.

%!  is(?Number, +Expression) is semidet.
%!  =:=(+X, +Y) is semidet.
%!  =\=(+X, +Y) is semidet.
%!  <(+X, +Y) is semidet.
%!  =<(+X, +Y) is semidet.
%!  >(+X, +Y) is semidet.
%!  >=(+X, +Y) is semidet.
%   Evaluate and compare arithmetic: + - * / // mod rem div ** ^ min max abs sign gcd succ msb,
%   << >> /\ \/ xor \, float integer truncate round floor ceiling, sqrt exp log, trigonometry, pi and e.

%!  between(+Low, +High, ?N) is nondet.
%   True if N is an integer from Low to High, which may be inf.

%!  random(-Float) is det.
%!  get_time(-Seconds) is det.
%   Give a number from 0 up to 1, or the seconds since 1970.

%!  length(?List, ?Length) is nondet.
%   True if List has Length items.

%!  sort(+List, -Sorted) is det.
%!  msort(+List, -Sorted) is det.
%!  keysort(+Pairs, -Sorted) is det.
%!  sort(+Argument, +Order, +List, -Sorted) is det.
%   Sort a list: without repeats, with them, by key, or by an argument (0 for all) and @<, @=<, @> or @>=.

                /* Text */

%!  atom_length(+Atom, -Length) is det.
%!  string_length(+Text, -Length) is det.
%!  atom_chars(?Atom, ?Chars) is det.
%!  atom_codes(?Atom, ?Codes) is det.
%!  atom_string(?Atom, ?String) is det.
%!  char_code(?Char, ?Code) is det.
%!  name(?Atomic, ?Codes) is det.
%!  number_chars(?Number, ?Chars) is det.
%!  number_codes(?Number, ?Codes) is det.
%!  string_chars(?String, ?Chars) is det.
%!  string_codes(?String, ?Codes) is det.
%!  string_to_atom(?String, ?Atom) is det.
%!  text_to_string(+Text, -String) is det.
%!  upcase_atom(+Text, -Upper) is det.
%!  downcase_atom(+Text, -Lower) is det.
%   Measure text, and convert it between atoms, strings, numbers and lists.

%!  atom_concat(?Front, ?Back, ?Whole) is nondet.
%!  string_concat(?Front, ?Back, ?Whole) is nondet.
%   True if Whole is Front followed by Back.

%!  sub_atom(+Whole, ?Before, ?Length, ?After, ?Part) is nondet.
%!  sub_string(+Whole, ?Before, ?Length, ?After, ?Part) is nondet.
%   True if Part lies in Whole, with so many characters before it, in it and after it.

%!  atomic_list_concat(?Parts, +Separator, ?Atom) is det.
%!  split_string(+Text, +Separators, +Padding, -Strings) is det.
%   Join or split text.

%!  write(+Term) is det.
%!  nl is det.
%   Print a term without quotes, or a new line.

                /* Clauses and declarations */

%!  assertz(+Clause) is det.
%!  asserta(+Clause) is det.
%!  retract(+Clause) is nondet.
%!  retractall(+Head) is det.
%!  clause(+Head, ?Body) is nondet.
%!  current_predicate(?Predicate) is nondet.
%   Add a clause last or first, remove clauses, or look at them.

%!  dynamic(+Predicates) is det.
%   Makes each Name/Arity known, so that it fails if it has no clauses.

%!  table(+Predicates) is det.
%   Makes each Name/Arity give each answer once, and end on cycles and left recursion.

%!  op(+Priority, +Type, +Names) is det.
%!  current_op(?Priority, ?Type, ?Name) is nondet.
%   Declare operators, or look at them.

%!  nb_setval(+Name, +Value) is det.
%!  nb_current(+Name, -Value) is semidet.
%   Set a global variable, or read one that may be unset.
