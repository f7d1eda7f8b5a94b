//! Copies in memory, which are forgotten once nobody has asked for them for a while.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use coganh_core::room::Code;

use crate::lock::lock;

struct Cached<T> {
    copy: Arc<T>,
    /// Since the last sweep.
    used: bool,
}

pub(crate) struct Cache<T>(Mutex<HashMap<Code, Cached<T>>>);

impl<T> Cache<T> {
    pub(crate) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(crate) fn get(&self, code: Code) -> Option<Arc<T>> {
        lock(&self.0).get_mut(&code).map(|cached| {
            cached.used = true;
            cached.copy.clone()
        })
    }

    /// As [`Cache::get`], but it does not count as a use.
    pub(crate) fn peek(&self, code: Code) -> Option<Arc<T>> {
        lock(&self.0).get(&code).map(|cached| cached.copy.clone())
    }

    /// Gives the copy to use, which is another if that has come first.
    pub(crate) fn insert(&self, code: Code, copy: Arc<T>) -> Arc<T> {
        lock(&self.0).entry(code).or_insert(Cached { copy, used: true }).copy.clone()
    }

    pub(crate) fn all(&self) -> Vec<Arc<T>> {
        lock(&self.0).values().map(|cached| cached.copy.clone()).collect()
    }

    pub(crate) fn len(&self) -> usize {
        lock(&self.0).len()
    }

    pub(crate) fn sweep(&self) {
        lock(&self.0)
            .retain(|_, it| std::mem::take(&mut it.used) || Arc::strong_count(&it.copy) > 1);
    }
}
