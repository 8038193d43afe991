/* Which of the saved games that MAC/FAC offers are close enough to a target to be its sources.

   Public: closeEnough/3, closeOutline/1.
*/

:- table closeEnough/3.

%! closeEnough(+Means, +Similarity, +Chosen) is semidet.
%  True if most of a saved game is in the target: above all its means, if it has any. Means is
%  Found/All, Similarity is SME's score in percent, and Chosen counts the sources picked so far.
closeEnough(Found/All, _, _) :- All > 0, 4 * Found >= 3 * All.
closeEnough(_/0, Similarity, 0) :- Similarity >= 75.

%! closeOutline(+Similarity) is semidet.
%  True if the saved game whose outline is nearest to the target's, by this percentage, is worth a try.
closeOutline(Similarity) :- Similarity >= 55.
