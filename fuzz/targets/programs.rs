//! A student's source, a compiler's log and a program's output: any text gets a mark, and a source keeps its lines.
#![no_main]

use paizhuo::core::check::{Diagnostic, Exercise, Language, Ruled, Source};
use paizhuo::core::doudizhu::judge;
use paizhuo::core::{missiles, polynomial};

fn mark<E: Exercise>(output: &str) {
    for &(exercise, ..) in E::NAMED {
        let case = &exercise.edge_cases()[0].1;
        let _ = (exercise.key(case).mark(output), exercise.mistakes(case, output));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for language in [Language::guesses(text)[0], Language::Java] {
        let source = Source::new(language, text);
        assert!(!source.file_name().contains('/') && !source.main_class().contains(' '));
        assert!(source.buildable().matches('\n').count() >= text.matches('\n').count());
    }
    let _ = Diagnostic::nearest(&[("main.c".into(), text.into())]);
    mark::<missiles::Format>(text);
    mark::<polynomial::Format>(text);
    mark::<Ruled>(text);
    mark::<judge::Format>(text);
});
