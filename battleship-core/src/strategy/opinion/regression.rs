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

pub(super) struct Softmax {
    /// Each option's weight. Their mean is 1.
    pub(super) weights: Vec<f32>,
    /// The logarithm of what the weights were divided by.
    log_normalizer: f32,
}

pub(super) fn softmax(options: &[Vector], coefficients: &Vector) -> Softmax {
    let scores: Vec<f32> = options.iter().map(|option| dot(option, coefficients)).collect();
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    let weights: Vec<f32> = scores.into_iter().map(|score| expf(score - most)).collect();
    let mean = weights.iter().sum::<f32>() / weights.len() as f32;
    let weights = weights.into_iter().map(|weight| weight / mean).collect();
    Softmax { weights, log_normalizer: most + logf(mean) }
}

/// The logarithm of how much likelier `coefficients` make the choices than even chances do.
pub(super) fn log_likelihood(choices: &[Choice], coefficients: &Vector) -> f32 {
    let of_choice = |choice: &Choice| {
        dot(&choice.taken, coefficients) - softmax(&choice.options, coefficients).log_normalizer
    };
    choices.iter().map(of_choice).sum()
}

fn dot(a: &Vector, b: &Vector) -> f32 {
    // Four separate sums fit vector instructions. The compiler may not split one sum by itself.
    let pairs = a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0);
    let sums = pairs.fold([0.0; 4], |sums, (a, b)| from_fn(|at| sums[at] + a[at] * b[at]));
    sums.iter().sum()
}

fn add_scaled(to: &mut Vector, other: &Vector, scale: f32) {
    for (to, other) in to.iter_mut().zip(other) {
        *to += scale * other;
    }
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

    /// How many [`numbers`](Self::numbers) it has.
    pub(super) const NUMBERS: usize = COUNT + COUNT * (COUNT + 1) / 2;

    pub(super) fn new(first: Vector, first_precision: f32, fade: f32) -> Self {
        let precision = from_fn(|row| from_fn(|at| if at == row { first_precision } else { 0.0 }));
        Self { coefficients: first, precision: Box::new(precision), first, first_precision, fade }
    }

    /// Moves to the likeliest coefficients by Newton's method, shortening any step that overshoots.
    pub(super) fn learn(&mut self, choices: &[Choice]) {
        let centre = self.faded();
        // The gradient and the value of the prior's negative logarithm.
        let penalty = |point: &Vector| -> (Vector, f32) {
            let offset = from_fn(|at| point[at] - centre[at]);
            let gradient = self.precision.map(|row| dot(&row, &offset));
            (gradient, 0.5 * dot(&gradient, &offset))
        };
        let log_posterior = |point: &Vector| log_likelihood(choices, point) - penalty(point).1;

        let mut best = centre;
        let mut best_score = log_posterior(&centre);
        let mut curvature = *self.precision;
        for _ in 0..Self::MOST_STEPS {
            let mut slope = penalty(&best).0.map(|gradient| -gradient);
            curvature = *self.precision;
            for choice in choices {
                add_derivatives(choice, &best, &mut slope, &mut curvature);
            }
            let step = solve(curvature, slope);
            let mut tries = [1.0, 0.5, 0.25, 0.1].into_iter().map(|size| {
                let next = from_fn(|at| best[at] + size * step[at]);
                (next, log_posterior(&next))
            });
            let Some((next, score)) = tries.find(|&(_, score)| score > best_score) else { break };
            let is_settled = score < best_score + 0.5;
            best = next;
            best_score = score;
            if is_settled {
                break;
            }
        }
        self.coefficients = best;
        *self.precision = curvature;
    }

    /// All that it has learnt: the coefficients, and one triangle of the symmetric precision.
    pub(super) fn numbers(&self) -> impl Iterator<Item = f32> {
        let triangle = self.precision.iter().enumerate().flat_map(|(index, row)| &row[..=index]);
        self.coefficients.iter().chain(triangle).copied()
    }

    /// Takes [`Self::NUMBERS`] numbers in place of its own.
    pub(super) fn set_numbers(&mut self, numbers: &[f32]) {
        let (coefficients, triangle) = numbers.split_at(COUNT);
        self.coefficients.copy_from_slice(coefficients);
        let entries = (0..COUNT).flat_map(|row| (0..=row).map(move |column| (row, column)));
        for ((row, column), &entry) in entries.zip(triangle) {
            self.precision[row][column] = entry;
            self.precision[column][row] = entry;
        }
    }

    /// Mixes in the first belief, and returns the mean of that mix.
    fn faded(&mut self) -> Vector {
        let fresh = (1.0 - self.fade) * self.first_precision;
        for (index, row) in self.precision.iter_mut().enumerate() {
            *row = row.map(|entry| entry * self.fade);
            row[index] += fresh;
        }
        let pull = from_fn(|at| fresh * (self.first[at] - self.coefficients[at]));
        let shift = solve(*self.precision, pull);
        from_fn(|at| self.coefficients[at] + shift[at])
    }
}

/// Adds the first and second derivatives of one choice's log-likelihood at `point`.
fn add_derivatives(choice: &Choice, point: &Vector, slope: &mut Vector, curvature: &mut Matrix) {
    let weights = softmax(&choice.options, point).weights;
    let chances = weights.iter().map(|weight| weight / weights.len() as f32);
    let options = choice.options.iter().zip(chances).filter(|(_, chance)| *chance > 1e-4);
    let mut mean = [0.0; COUNT];
    for (option, chance) in options.clone() {
        add_scaled(&mut mean, option, chance);
    }
    add_scaled(slope, &choice.taken, 1.0);
    add_scaled(slope, &mean, -1.0);
    for (option, chance) in options {
        let offset = from_fn(|at| option[at] - mean[at]);
        for (row, row_offset) in curvature.iter_mut().zip(offset) {
            add_scaled(row, &offset, chance * row_offset);
        }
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
