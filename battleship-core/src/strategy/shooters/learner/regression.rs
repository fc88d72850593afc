//! Fitting a softmax over positions to the ships seen, one game at a time.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::array::from_fn;

use libm::{expf, logf};

use super::features::{COUNT, Vector};

type Matrix = [Vector; COUNT];

/// One ship's position, among those that it could have had beside the rest of its fleet.
pub(super) struct Choice {
    pub(super) taken: Vector,
    pub(super) options: Vec<Vector>,
}

/// Each option's weight, of which the mean is 1, and the logarithm of what they were divided by.
pub(super) fn softmax(options: &[Vector], coefficients: &Vector) -> (Vec<f32>, f32) {
    let scores: Vec<f32> = options.iter().map(|it| dot(it, coefficients)).collect();
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = scores.into_iter().map(|score| expf(score - most)).collect();
    let mean = weights.iter().sum::<f32>() / weights.len() as f32;
    (weights.into_iter().map(|weight| weight / mean).collect(), most + logf(mean))
}

/// The logarithm of how much likelier `coefficients` make the choices than even chances do.
pub(super) fn gain(choices: &[Choice], coefficients: &Vector) -> f32 {
    choices
        .iter()
        .map(|it| dot(&it.taken, coefficients) - softmax(&it.options, coefficients).1)
        .sum()
}

fn dot(a: &Vector, b: &Vector) -> f32 {
    // Four sums at once, as the compiler may not reorder one.
    let pairs = a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0);
    pairs.fold([0.0; 4], |sums, (a, b)| from_fn(|at| sums[at] + a[at] * b[at])).iter().sum()
}

fn add_scaled(to: &mut Vector, other: &Vector, scale: f32) {
    to.iter_mut().zip(other).for_each(|(to, other)| *to += scale * other);
}

/// A Gaussian belief about the coefficients (Laplace's approximation), which fades towards the one
/// that it began with.
#[derive(Clone, Debug)]
pub(super) struct Regression {
    pub(super) coefficients: Vector,
    precision: Box<Matrix>,
    first: Vector,
    first_precision: f32,
    fade: f32,
}

impl Regression {
    const MOST_STEPS: usize = 4;

    pub(super) fn new(first: Vector, first_precision: f32, fade: f32) -> Self {
        let precision = from_fn(|row| from_fn(|at| if at == row { first_precision } else { 0.0 }));
        Self { coefficients: first, precision: Box::new(precision), first, first_precision, fade }
    }

    /// Moves to the likeliest coefficients by Newton's method, halving any step that overshoots.
    pub(super) fn learn(&mut self, choices: &[Choice]) {
        let centre = self.faded();
        let drag = |at: &Vector| -> (Vector, f32) {
            let offset = from_fn(|it| at[it] - centre[it]);
            let drag = self.precision.map(|row| dot(&row, &offset));
            (drag, 0.5 * dot(&drag, &offset))
        };
        let merit = |at: &Vector| gain(choices, at) - drag(at).1;
        let (mut best, mut best_merit, mut curvature) = (centre, merit(&centre), *self.precision);
        for _ in 0..Self::MOST_STEPS {
            let mut slope = drag(&best).0.map(|it| -it);
            curvature = *self.precision;
            for choice in choices {
                add_derivatives(choice, &best, &mut slope, &mut curvature);
            }
            let step = solve(curvature, slope);
            let tries = [1.0, 0.5, 0.25, 0.1].into_iter().map(|size| {
                let next = from_fn(|at| best[at] + size * step[at]);
                (next, merit(&next))
            });
            let Some((next, next_merit)) = { tries }.find(|it| it.1 > best_merit) else { break };
            let is_settled = next_merit < best_merit + 0.5;
            (best, best_merit) = (next, next_merit);
            if is_settled {
                break;
            }
        }
        (self.coefficients, *self.precision) = (best, curvature);
    }

    /// Mixes in the first belief, and returns the mean of that mix.
    fn faded(&mut self) -> Vector {
        let fresh = (1.0 - self.fade) * self.first_precision;
        for (index, row) in self.precision.iter_mut().enumerate() {
            *row = row.map(|it| it * self.fade);
            row[index] += fresh;
        }
        let pull = from_fn(|at| fresh * (self.first[at] - self.coefficients[at]));
        let shift = solve(*self.precision, pull);
        from_fn(|at| self.coefficients[at] + shift[at])
    }
}

fn add_derivatives(choice: &Choice, at: &Vector, slope: &mut Vector, curvature: &mut Matrix) {
    let (weights, mut mean) = (softmax(&choice.options, at).0, [0.0; COUNT]);
    let chances = weights.iter().map(|weight| weight / weights.len() as f32);
    let options = choice.options.iter().zip(chances).filter(|(_, chance)| *chance > 1e-4);
    options.clone().for_each(|(option, chance)| add_scaled(&mut mean, option, chance));
    add_scaled(slope, &choice.taken, 1.0);
    add_scaled(slope, &mean, -1.0);
    for (option, chance) in options {
        let offset = from_fn(|at| option[at] - mean[at]);
        curvature
            .iter_mut()
            .zip(offset)
            .for_each(|(row, it)| add_scaled(row, &offset, chance * it));
    }
}

/// Gaussian elimination, which needs no pivoting as `matrix` is positive definite.
fn solve(mut matrix: Matrix, mut vector: Vector) -> Vector {
    for pivot in 0..COUNT {
        let pivot_row = matrix[pivot];
        for row in (0..COUNT).filter(|&row| row != pivot) {
            let scale = -matrix[row][pivot] / pivot_row[pivot];
            add_scaled(&mut matrix[row], &pivot_row, scale);
            vector[row] += scale * vector[pivot];
        }
    }
    from_fn(|at| vector[at] / matrix[at][at])
}
