//! The crates that judges have. A paste leaves these as imports.

/// Each is `name@version+feature`, where the version and the features may be missing.
pub(super) const ATCODER: &str = "
    ac-library-rs@0.2.0 alga@0.9.3 amplify@4.9.0+c_raw+rand+stringly_conversions
    amplify_derive@4.0.1 amplify_num@0.5.3+std argio@0.2.0 ascii@1.1.0 az@1.2.1 bitset-fixed@0.1.0
    bitvec@1.0.1 bstr@1.12.0 btreemultimap@0.1.1 counter@0.7.0 easy-ext@1.0.2 either@1.15.0
    fixedbitset@0.5.7 getrandom@0.3.3 glidesort@0.1.2 hashbag@0.1.12 im-rc@15.1.0
    indexing@0.4.1+experimental_pointer_ranges indexmap@2.11.0 itertools@0.14.0 itertools-num@0.1.3
    lazy_static@1.5.0 libm@0.2.15 maplit@1.0.2 memoise@0.3.2 multimap@0.10.1 multiversion@0.8.0
    nalgebra@0.34.0 ndarray@0.16.1 num@0.4.3 num-bigint@0.4.6 num-complex@0.4.6 num-derive@0.4.2
    num-integer@0.1.46 num-iter@0.1.45 num-rational@0.4.2 num-traits@0.2.19 omniswap@0.1.0
    once_cell@1.21.3 ordered-float@5.0.0 pathfinding@4.14.0 permutohedron@0.2.4 petgraph@0.8.2
    primal@0.3.3 proconio@0.5.0+derive rand@0.9.2 rand_chacha@0.9.0 rand_core@0.9.3 rand_distr@0.5.1
    rand_hc@0.4.0 rand_pcg@0.9.0 rand_xorshift@0.4.0 rand_xoshiro@0.7.0 recur-fn@2.2.0 regex@1.11.2
    rpds@1.1.1 rustc-hash@2.1.1 smallvec@1.15.1+const_generics+const_new+write+union+serde+arbitrary
    static_assertions@1.1.0 statrs@0.18.0 superslice@1.0.0 tap@1.0.1 text_io@0.1.13 thiserror@2.0.16
    varisat@0.2.2";
pub(super) const DMOJ: &str = "dmoj@0.1 libc@0.2 rand@0.8 rand_xoshiro@0.6";
pub(super) const YUKICODER: &str = "proconio num itertools ac-library-rs";

/// A crate, as a judge has it.
pub struct Offer {
    pub name: &'static str,
    /// As much of it as is known.
    pub version: Option<&'static str>,
    features: Vec<&'static str>,
}

pub(super) fn list(table: &'static str) -> Vec<Offer> {
    let mut offers = Vec::new();
    for word in table.split_whitespace() {
        let mut parts = word.split('+');
        let mut halves = parts.next().unwrap_or(word).split('@');
        let name = halves.next().unwrap_or(word);
        offers.push(Offer { name, version: halves.next(), features: parts.collect() });
    }
    offers
}

impl Offer {
    /// Whether this may be the version that the judge has.
    pub fn admits(&self, version: &str) -> bool {
        self.version.map_or(true, |own| format!("{version}.").starts_with(&format!("{own}.")))
    }

    /// What asks cargo for it, in a manifest.
    pub fn entry(&self) -> String {
        let version = self.version.map_or("*".into(), |version| format!("={version}"));
        format!("{{ version = {version:?}, features = {:?} }}", self.features)
    }

    /// Whether a path in the source seems to start with its library's name.
    pub fn is_named_in(&self, source: &str) -> bool {
        let name = self.name.trim_end_matches("-rs").replace('-', "_");
        let joins_on = |last: char| last == ':' || last == '_' || last.is_alphanumeric();
        source.match_indices(&name).any(|(at, _)| {
            let (before, after) = (&source[..at], &source[at + name.len()..]);
            let is_imported = before.ends_with("use ") || before.ends_with("crate ");
            !before.ends_with(joins_on)
                && (after.starts_with("::") || (is_imported && after.starts_with([';', ' '])))
        })
    }
}
