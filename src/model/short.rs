//! Sorting and looking up in short lists. A standard sort or map adds 8 KB of code for each type.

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

/// The value of `key` in a list that is in the order of its keys. If it has none, that is `first`.
#[inline(never)]
pub(crate) fn entry<K: Ord, V>(list: &mut Vec<(K, V)>, key: K, first: V) -> &mut V {
    let place = list.partition_point(|(own, _)| *own < key);
    if list.get(place).is_none_or(|(own, _)| *own != key) {
        list.insert(place, (key, first));
    }
    &mut list[place].1
}
