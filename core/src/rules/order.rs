/// Sorting for a position's moves, and other short lists. Each use of the standard library's adds
/// kilobytes to the web app.
pub(crate) trait SortFew<T> {
    /// It keeps the order of equals, and works each key out once.
    fn sort_few<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SortFew<T> for [T] {
    fn sort_few<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let mut keys = Vec::from_iter(self.iter().map(key));
        for mut place in 1..keys.len() {
            while place > 0 && keys[place] < keys[place - 1] {
                keys.swap(place, place - 1);
                self.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equals_keep_their_order() {
        let mut moves = ["c3", "b1", "a3", "e2", "d1"];
        moves.sort_few(|it| &it[1..]);
        assert_eq!(moves, ["b1", "d1", "e2", "c3", "a3"]);
    }
}
