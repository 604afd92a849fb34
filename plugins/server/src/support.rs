//! Locks and random numbers, which every part uses.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rand::TryRng;
use rand::rngs::SysRng;

/// Locks a mutex, even if a thread panicked while it held it. One guest's panic is not everyone's.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From the operating system, and so fit for secrets.
pub(crate) fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    SysRng
        .try_fill_bytes(&mut bytes)
        .expect("the system should have random numbers");
    bytes
}

pub(crate) fn random_seed() -> u64 {
    u64::from_le_bytes(random_bytes())
}
