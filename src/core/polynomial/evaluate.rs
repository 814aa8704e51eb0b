//! Values: exact at one point, and in floating point for a plot.

use super::budget::{Budget, bounded};
use super::{Coefficient, Polynomial, Refusal};

/// Powers of two beyond this are zero or infinite as an `f64`.
const FLOAT_RANGE: f64 = 1100.0;

impl Polynomial {
    /// Horner's rule, which jumps over missing exponents with one power each.
    pub fn value_at(&self, x: &Coefficient) -> Result<Coefficient, Refusal> {
        let Some((highest, lowest)) = self.exponents() else { return Ok(Coefficient::ZERO) };
        let mut budget = Budget::VALUE;
        // Both ends come first, so that a hopeless value is refused before any other work.
        budget.power(x, highest.into())?;
        let last_power = budget.power(x, lowest.into())?;
        let (mut value, mut exponent) = (Coefficient::ZERO, highest);
        for term in &self.terms {
            let gap = budget.power(x, exponent.abs_diff(term.exponent).into())?;
            let raised = budget.product(&value, &gap)?;
            value = bounded(budget.sum(&raised, &term.coefficient)?)?;
            exponent = term.exponent;
        }
        bounded(budget.product(&value, &last_power)?)
    }

    /// The value at `x`, which is not finite at a pole or beyond the range of `f64`.
    pub fn approximate(&self, x: f64) -> f64 {
        // Terms whose power vanishes lie at one end of the list, and are never visited.
        let slope = x.abs().log2();
        let vanishes = |exponent: i64| exponent as f64 * slope < -FLOAT_RANGE;
        let terms = if slope < 0.0 {
            &self.terms[self.terms.partition_point(|term| vanishes(term.exponent))..]
        } else {
            &self.terms[..self.terms.partition_point(|term| !vanishes(term.exponent))]
        };
        let total = terms.iter().try_fold(0.0, |total: f64, term| {
            let sign = if x < 0.0 && term.exponent % 2 != 0 { -1.0 } else { 1.0 };
            let value = term.coefficient.to_f64_fast() * sign * x.abs().powf(term.exponent as f64);
            Some(total + value).filter(|total| total.is_finite())
        });
        total.unwrap_or(f64::NAN)
    }
}
