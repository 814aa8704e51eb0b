//! The likely cause of a failure: a habit that a judge does not allow, or a usual mistake.

use super::bench::{Bench, Trial};
use super::{Cause, End, Exercise, Mistake, Program, Run, Source, Test, Verdict};

/// How many further tests are run to bear out a cause.
const WITNESSES: usize = 20;
const MOST_RUNAWAY_WITNESSES: usize = 2;

impl<E: Exercise, P: Program> Bench<'_, E, P> {
    /// Why the program failed the `first` trial, and the `smaller` one if there is one.
    pub async fn cause(
        &self,
        first: &Trial<E::Case>,
        smaller: Option<&Trial<E::Case>>,
        later: &[Test<E::Case>],
    ) -> Result<Option<Cause>, P::Error> {
        let shown = smaller.unwrap_or(first);
        let run = &shown.run;
        if !shown.verdict.has_the_answers()
            && (run.missed_a_file() || self.settings.source.is_some_and(Source::reopens_streams))
        {
            return Ok(Some(Cause::Files));
        }
        let derailing = self.exercise.derailing(&shown.case);
        if !shown.verdict.has_the_answers() && !derailing.is_empty() {
            let seen = self.mistakes_in(&self.witnesses(later).await?);
            // Such a mistake excuses any output wherever it derails, so it must explain nearly all the others too.
            let is_borne_out = |mistake: &Mistake| votes(&seen, mistake) > 1.max(seen.len() * 9 / 10);
            if let Some(mistake) = likeliest(derailing.into_iter().filter(is_borne_out), &seen) {
                return Ok(Some(Cause::Mistake(mistake)));
            }
        }
        Ok(match shown.verdict {
            Verdict::Right | Verdict::OutOfMemory => None,
            Verdict::WrongLayout => Some(self.cause_of_layout(shown)),
            Verdict::WrongExit => self.cause_of_exit(run),
            Verdict::Crash if run.read_past_the_end() => {
                Some(if is_a_menu(&run.output) { Cause::Menu } else { Cause::ReadsPastTheEnd })
            }
            Verdict::Crash => run.crash().map(Cause::Crash),
            Verdict::Timeout => (run.end == End::Stopped).then_some(Cause::EndlessLoop),
            Verdict::Flood => {
                let tail = &run.output[run.output.floor_char_boundary(run.output.len() / 2)..];
                Some(if is_a_prompt(tail) { Cause::Menu } else { Cause::PrintsForEver })
            }
            Verdict::WrongAnswer => self.cause_of_answer(first, smaller, later).await?,
        })
    }

    pub fn cause_of_exit(&self, run: &Run) -> Option<Cause> {
        match self.settings.source {
            Some(source) if source.has_void_main() => Some(Cause::VoidMain),
            _ if run.read_past_the_end() => Some(Cause::ReadsPastTheEnd),
            _ => Some(run.crash().map_or(Cause::ExitStatus, Cause::Crash)),
        }
    }

    pub fn cause_of_layout(&self, Trial { case, key, run, .. }: &Trial<E::Case>) -> Cause {
        let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).collect::<String>();
        let (theirs, ours) = (letters(&run.output), letters(&key.text));
        let is_printed =
            |(_, text): &(Mistake, String)| text.split_whitespace().eq(run.output.split_whitespace());
        let mistaken =
            self.exercise.mistaken(case).into_iter().filter(|(_, text)| text.trim() != key.text.trim());
        match theirs.strip_prefix(&ours) {
            Some("请按任意键继续" | "Pressanykeytocontinue") => Cause::Pause,
            Some("") => { mistaken }.find(is_printed).map_or(Cause::Punctuation, |it| Cause::Mistake(it.0)),
            _ => Cause::Wording,
        }
    }

    async fn cause_of_answer(
        &self,
        first: &Trial<E::Case>,
        smaller: Option<&Trial<E::Case>>,
        later: &[Test<E::Case>],
    ) -> Result<Option<Cause>, P::Error> {
        let shown = smaller.unwrap_or(first);
        let witnesses = self.witnesses(later).await?;
        let output = &shown.run.output;
        let is_unmoved = witnesses.iter().all(|trial| trial.run.output == *output);
        if is_unmoved && witnesses.iter().any(|trial| trial.key != shown.key) {
            return Ok(Some(match output.trim() {
                "" => Cause::Silent,
                _ if is_a_menu(output) => Cause::Menu,
                _ => Cause::IgnoresInput,
            }));
        }
        // On a tiny input, a wrong output may match a mistake by chance, so other inputs must bear it out.
        let (seen, at_first) = (self.mistakes_in(&witnesses), smaller.map(|_| self.mistakes(first)));
        let is_borne_out = |mistake: &Mistake| match &at_first {
            Some(at_first) => at_first.contains(mistake) || votes(&seen, mistake) > 1.max(seen.len() / 2),
            None => 2 * votes(&seen, mistake) >= seen.len(),
        };
        let mistake = likeliest(self.mistakes(shown).into_iter().filter(is_borne_out), &seen);
        Ok(mistake.map(Cause::Mistake).or(match output {
            _ if output.contains(char::REPLACEMENT_CHARACTER) => Some(Cause::Garbled),
            _ if is_a_menu(output) => Some(Cause::Menu),
            _ => None,
        }))
    }

    async fn witnesses(&self, later: &[Test<E::Case>]) -> Result<Vec<Trial<E::Case>>, P::Error> {
        let (mut witnesses, mut runaways) = (Vec::new(), 0);
        for Test { case, .. } in later.iter().filter(|test| test.name != "largest").take(WITNESSES) {
            let trial = self.try_case(case).await?;
            if !matches!(trial.run.end, End::Stopped | End::Flooded) {
                witnesses.push(trial);
            } else if runaways == MOST_RUNAWAY_WITNESSES {
                break;
            } else {
                runaways += 1;
            }
        }
        Ok(witnesses)
    }

    fn mistakes(&self, trial: &Trial<E::Case>) -> Vec<Mistake> {
        self.exercise.mistakes(&trial.case, &trial.run.output)
    }

    /// For each wrong answer, the mistakes that would explain it.
    fn mistakes_in(&self, trials: &[Trial<E::Case>]) -> Vec<Vec<Mistake>> {
        let wrong = trials.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
        wrong.map(|trial| [self.mistakes(trial), self.exercise.derailing(&trial.case)].concat()).collect()
    }
}

fn votes(seen: &[Vec<Mistake>], mistake: &Mistake) -> usize {
    seen.iter().filter(|mistakes| mistakes.contains(mistake)).count()
}

/// The first of those that explain the most.
fn likeliest(mistakes: impl DoubleEndedIterator<Item = Mistake>, seen: &[Vec<Mistake>]) -> Option<Mistake> {
    mistakes.rev().max_by_key(|mistake| votes(seen, mistake))
}

fn mentions(text: &str, words: &[&str]) -> bool {
    let text = text.to_lowercase();
    words.iter().any(|word| text.contains(word))
}

fn is_a_menu(text: &str) -> bool {
    mentions(text, &["菜单", "请选择", "选项", "menu", "choice", "choose", "select"])
}

fn is_a_prompt(text: &str) -> bool {
    is_a_menu(text)
        || mentions(text, &["请", "输入", "继续", "退出", "enter", "input", "again", "continue", "quit"])
}
