;;; Prints the mean CPU milliseconds that SME v4 takes for one match, parsing excluded.
;;; Usage: sbcl --core SME4.core --script time-v4.lisp VOCABULARY BASE TARGET

(defun cpu-millis ()
  (/ (* 1000.0d0 (get-internal-run-time)) internal-time-units-per-second))

(defun mean-millis (base target)
  "Matches once, and then again until two seconds have passed."
  (loop with start = (cpu-millis)
        for matches from 1
        do (sme::match (sme::define-sme base target))
        until (> (- (cpu-millis) start) 2000)
        finally (return (/ (- (cpu-millis) start) matches))))

(destructuring-bind (vocabulary base target) (rest sb-ext:*posix-argv*)
  (let ((sme::*sme-vocabulary-path* "")
        (sme::*sme-description-path* ""))
    (sme::vocabulary-from-file vocabulary)
    (format t "~,3F~%" (mean-millis (sme::dgroup-from-file base) (sme::dgroup-from-file target)))))
