//! What the lab works out from two polynomials.

use std::borrow::Cow;
use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::{Polynomial, Refusal, Typed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expression {
    A,
    B,
    Sum,
    Difference,
    Product,
    DerivativeOfA,
    DerivativeOfB,
    Quotient,
    Remainder,
}

impl Expression {
    pub const ALL: [Self; 9] = [
        Self::A,
        Self::B,
        Self::Sum,
        Self::Difference,
        Self::Product,
        Self::DerivativeOfA,
        Self::DerivativeOfB,
        Self::Quotient,
        Self::Remainder,
    ];
}

/// A and B. Their product and their division are kept once worked out; the other results take only one pass.
#[derive(Default)]
pub struct Operands {
    typed: [Typed; 2],
    product: OnceCell<Result<Polynomial, Refusal>>,
    division: OnceCell<Result<[Polynomial; 2], Refusal>>,
}

impl Operands {
    pub fn new(typed: [Typed; 2]) -> Self {
        Self { typed, ..Self::default() }
    }

    pub fn typed(&self) -> &[Typed; 2] {
        &self.typed
    }

    pub fn polynomials(&self) -> [&Polynomial; 2] {
        self.typed.each_ref().map(|typed| &typed.polynomial)
    }

    pub fn result(&self, expression: Expression) -> Result<Cow<'_, Polynomial>, Refusal> {
        let [a, b] = self.polynomials();
        Ok(match expression {
            Expression::A => Cow::Borrowed(a),
            Expression::B => Cow::Borrowed(b),
            Expression::Sum => Cow::Owned(a + b),
            Expression::Difference => Cow::Owned(a - b),
            Expression::Product => {
                Cow::Borrowed(self.product.get_or_init(|| a.times(b)).as_ref().map_err(|&refusal| refusal)?)
            }
            Expression::DerivativeOfA => Cow::Owned(a.derivative()?),
            Expression::DerivativeOfB => Cow::Owned(b.derivative()?),
            Expression::Quotient | Expression::Remainder => {
                let both =
                    self.division.get_or_init(|| a.divided_by(b)).as_ref().map_err(|&refusal| refusal)?;
                Cow::Borrowed(&both[usize::from(expression == Expression::Remainder)])
            }
        })
    }
}
