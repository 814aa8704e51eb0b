//! A finger on the hand: it slides along the cards, or drags the raised ones up to the felt.

use gloo::utils::{document, document_element};
use web_sys::{Element, PointerEvent};
use yew::TargetCast;

use super::picking::Slide;
use crate::core::doudizhu::{Card, Cards};

/// How far up a finger goes, in pixels, before it drags, and before letting go plays.
const DRAG_FROM: i32 = 14;
const PLAY_FROM: i32 = 44;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gesture {
    pub slide: Slide,
    /// Once it drags: how far up, in pixels.
    pub rise: Option<i32>,
    /// Whether it has gone up far enough to play.
    pub over_felt: bool,
    start: (i32, i32),
}

impl Gesture {
    /// The gesture after a pointer event. There are `raised` cards, if only none, whenever they may be played.
    pub fn follow(
        gesture: Option<Self>,
        event: &PointerEvent,
        hand: &Element,
        raised: Option<Cards>,
    ) -> Option<Self> {
        let (x, y) = (event.client_x(), event.client_y());
        match event.type_().as_str() {
            "pointerdown" if event.button() == 0 => {
                let card = event.target_dyn_into().and_then(card_of)?;
                hand.set_pointer_capture(event.pointer_id()).ok();
                Some(Self {
                    slide: Slide { from: card, to: card },
                    rise: None,
                    over_felt: false,
                    start: (x, y),
                })
            }
            "pointermove" => {
                let gesture = gesture?;
                let (right, down) = (x - gesture.start.0, y - gesture.start.1);
                let turned = document_element().has_attribute("data-sideways");
                let (up, across) = if turned { (right, down) } else { (-down, right) };
                // A touch stays bound to its first element, so cards are found by coordinates.
                let under = document().element_from_point(x as f32, y as f32).and_then(card_of);
                Some(gesture.moved(up, across, under, raised))
            }
            _ => None,
        }
    }

    /// With nothing raised, a finger that goes up may be sliding to the upper row, until it leaves the cards.
    fn moved(self, up: i32, across: i32, under: Option<Card>, raised: Option<Cards>) -> Self {
        let from = self.slide.from;
        let flicked = under.is_none() && up >= PLAY_FROM && up > 2 * across.abs();
        let starts = raised.is_some_and(|raised| {
            raised.has(from) && up >= DRAG_FROM && up > across.abs() || raised.is_empty() && flicked
        });
        if self.rise.is_some() || starts {
            Self {
                slide: Slide { from, to: from },
                rise: Some(up.max(0)),
                over_felt: up >= PLAY_FROM,
                ..self
            }
        } else {
            Self { slide: Slide { from, to: under.unwrap_or(self.slide.to) }, ..self }
        }
    }
}

pub(super) fn card_of(element: Element) -> Option<Card> {
    Card::from_index(element.closest(".hand-card").ok()??.get_attribute("data-card")?.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_clear_pull_upwards_plays() {
        let [from, other] = [0, 9].map(|index| Card::from_index(index).unwrap());
        let down = Gesture { slide: Slide { from, to: from }, rise: None, over_felt: false, start: (0, 0) };
        let (raised, none) = (Some(from.into()), Some(Cards::EMPTY));
        let pulled = down.moved(60, 10, Some(other), raised);
        assert!(pulled.over_felt && !pulled.moved(20, 10, None, raised).over_felt);
        assert!(down.moved(60, 10, None, none).over_felt);
        for (across, under, raised) in [
            (10, Some(other), none),
            (40, None, none),
            (90, None, raised),
            (0, None, Some(other.into())),
            (0, None, None),
        ] {
            assert_eq!(down.moved(60, across, under, raised).rise, None);
        }
    }
}
