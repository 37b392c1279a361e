//! Sorting for short lists. The standard sorts add 8 KB of code for each type and key.

/// Stable, by insertion.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let own = key(&items[next]);
        let place = items[..next].partition_point(|item| key(item) <= own);
        items[place..=next].rotate_right(1);
    }
}

pub(crate) fn sort<T: Copy + Ord>(items: &mut [T]) {
    sort_by_key(items, |&item| item);
}
