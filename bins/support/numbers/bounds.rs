//! Inputs that are a single number.

use crate::kit::Source;

/// The last index of a table.
pub fn write_last_index(source: &mut Source) {
    let n = source.count(0, 500_000);
    source.out.line(n);
}

/// The limit itself, or a drawn bound. That is often next to a square or a cube, where methods
/// that split the work at a root go wrong.
pub fn write_bound(source: &mut Source, limit: i64) {
    if source.is_largest() {
        source.out.line(limit);
        return;
    }
    let root = source.count(1, 60) as i64;
    let near = match source.shape(&["random", "square", "oblong", "cube"]) {
        "square" => root * root,
        "oblong" => root * (root + 1),
        "cube" => root.pow(3),
        _ => source.random.range(1..=root.pow(3)),
    };
    source.out.line((near + source.random.range(-1..=1i64)).max(1));
}
