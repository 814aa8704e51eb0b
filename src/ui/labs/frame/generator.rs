//! A button and its dialog, which make a recipe.

use yew::prelude::*;

use super::text::use_text;
use super::{grouped, setter};
use crate::core::lab::{Decimal, MAX_GENERATED, Recipe};
use crate::core::typed::fold;
use crate::platform::random_seed;
use crate::ui::kit::widgets::{Button, Dialog, Fault, Icon, Look, TextField, segmented};

const SIZES: [(u32, &str); 5] =
    [(12, "12"), (100, "100"), (1_000, "1k"), (100_000, "100k"), (1_000_000, "1M")];
/// Short enough to read out, and to keep links short.
const SEEDS: u64 = 100_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The names of the shapes.
    pub shapes: Vec<&'static str>,
    /// What the count counts.
    pub counted: &'static str,
    /// Gets a recipe whose shape is an index into `shapes`.
    pub ongenerate: Callback<Recipe<usize>>,
}

#[component]
pub fn Generator(props: &Props) -> Html {
    let text = use_text();
    let (open, shape, typed) = (use_state(|| false), use_state(|| 0), use_state(|| SIZES[0].1.to_owned()));
    let (set_open, set_typed) = (setter(&open), setter(&typed));
    let count = read_count(&typed);
    let generate = {
        let (ongenerate, set_open, shape) = (props.ongenerate.clone(), set_open.clone(), *shape);
        move |_| {
            ongenerate.emit(Recipe {
                shape,
                count: count.unwrap_or(1),
                seed: (random_seed() % SEEDS) as u32,
            });
            set_open.emit(false);
        }
    };
    let shapes: Vec<_> = props.shapes.iter().copied().enumerate().collect();
    let fault =
        count.is_none().then(|| Fault { message: text.bad_count(&grouped(MAX_GENERATED)), place: None });
    html! {
        <>
            <Button label={text.generate()} icon={Icon::Shuffle} onclick={set_open.reform(|_| true)} />
            if *open {
                <Dialog title={text.generate_title()} onclose={set_open.reform(|()| false)}>
                    <div class="stack lab-generator">
                        { segmented(text.shape(), &shapes, *shape, setter(&shape)) }
                        <TextField label={props.counted} value={(*typed).clone()} oninput={&set_typed} {fault} />
                        { segmented(text.usual_sizes(), &SIZES, count.unwrap_or(0), set_typed.reform(grouped)) }
                        <Button label={text.generate()} look={Look::Primary} disabled={count.is_none()}
                            onclick={generate} />
                    </div>
                </Dialog>
            }
        </>
    }
}

fn read_count(typed: &str) -> Option<u32> {
    let numeral: String = typed.chars().map(fold).filter(|&c| c != ',' && !c.is_whitespace()).collect();
    u32::try_from(Decimal::parse(&numeral)?.scaled(0)?)
        .ok()
        .filter(|count| (1..=MAX_GENERATED).contains(count))
}

#[cfg(test)]
mod tests {
    #[test]
    fn counts_are_read_as_people_type_them() {
        let counts = [" １２\n", "1,000", "1e6", "0", "2.5", "1000001", "many"].map(super::read_count);
        assert_eq!(counts, [Some(12), Some(1000), Some(1_000_000), None, None, None, None]);
    }
}
