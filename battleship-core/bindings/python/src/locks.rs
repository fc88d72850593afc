//! Values that threads take turns at. Neither lock can wait for ever on the GIL.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use serde::{Deserialize, Serialize, Serializer, ser};

use crate::errors::refusal;

/// A lock whose holder must not run Python or wait for the GIL. So read the arguments before
/// taking it, and make the results afterwards.
#[derive(Default, Serialize, Deserialize)]
pub struct Locked<T>(Mutex<T>);

impl<T> Locked<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Clone> Locked<T> {
    pub fn copy(&self) -> T {
        self.lock().clone()
    }
}

impl<T: Clone> Clone for Locked<T> {
    fn clone(&self) -> Self {
        Self::new(self.copy())
    }
}

impl<T: Clone + PartialEq> PartialEq for Locked<T> {
    /// One is copied, as both may be the same lock.
    fn eq(&self, other: &Self) -> bool {
        let copy = self.copy();
        copy == *other.lock()
    }
}

/// A lock whose holder may run Python, such as a user's opponent. If that code asks for the same
/// lock, it is refused.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Hosted<T> {
    value: Mutex<T>,
    /// The `thread_number` of its holder, or 0.
    #[serde(skip)]
    holder: AtomicUsize,
}

/// No other running thread has the same, and it is never 0.
fn thread_number() -> usize {
    thread_local!(static MARK: u8 = const { 0 });
    MARK.with(|mark| std::ptr::from_ref(mark).addr())
}

impl<T> Hosted<T> {
    pub const fn new(value: T) -> Self {
        Self { value: Mutex::new(value), holder: AtomicUsize::new(0) }
    }

    #[inline]
    pub fn with<R>(&self, py: Python<'_>, act: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        let thread = thread_number();
        if self.holder.load(Relaxed) == thread {
            return Err(refusal("in_use", "an environment can't be used within its own step"));
        }
        let mut value = self.value.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner);
        self.holder.store(thread, Relaxed);
        let result = act(&mut value);
        self.holder.store(0, Relaxed);
        result
    }
}

impl<T: Serialize> Serialize for Hosted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let written = Python::attach(|py| self.with(py, |value| Ok(value.serialize(serializer))));
        written.map_err(ser::Error::custom)?
    }
}
