//! Seeded property tests, on the library's own source and on soups of awkward pieces.

use super::sources::{Arena, Sources};
use super::syntax::{Lexer, TokenKind};
use super::{bundle, Crate, Layout};
use crate::base::{scratch::TempFolder, Diagnostic};
use ricochet::random::Random;
use std::path::Path;

const PIECES: &str = r##"a b r br c _ 한 r#fn 'a 'b' b'\'' "s" r#"""# 1 1. 1e 1e-3 0x1e 2u8 . .. : :: - > -> = < ! # $ & | / * + , ; /*/**/*/"##;

const SAMPLES: [&str; 6] = [
    include_str!("../../../io/writer/writable.rs"),
    include_str!("../../../tests/tool/crates/imports.txt"),
    include_str!("../../../tests/tool/crates/macros.txt"),
    include_str!("../../../tests/tool/crates/made_items.txt"),
    include_str!("../../../tests/tool/crates/made_modules.txt"),
    include_str!("../../../tests/tool/crates/conditions.txt"),
];

fn soup(random: &mut Random, gaps: &[&str]) -> String {
    let pieces: Vec<_> = PIECES.split(' ').collect();
    (0..random.range(1..60)).flat_map(|_| [*random.pick(&pieces), *random.pick(gaps)]).collect()
}

/// Each token's kind and text, and all the text that they hold between them.
fn tokens_of(text: &str) -> Option<(Vec<(TokenKind, String)>, String)> {
    let arena = Arena::default();
    let mut lexer = Lexer::new(Sources::new(&arena, Path::new("")).add(Path::new("soup.rs"), text));
    let mut tokens = vec![lexer.token().ok()?];
    while tokens[tokens.len() - 1].kind != TokenKind::End {
        tokens.push(lexer.token().ok()?);
    }
    let whole = tokens.iter().flat_map(|token| [token.before, token.text, token.after]).collect();
    Some((tokens.iter().map(|token| (token.kind, token.text.into())).collect(), whole))
}

fn bundled(
    folder: &TempFolder,
    library: &str,
    solution: &str,
    layout: Layout,
) -> Result<String, Diagnostic> {
    let [library_path, solution_path] = ["lib.rs", "main.rs"].map(|name| folder.0.join(name));
    std::fs::write(&library_path, library)
        .and_then(|()| std::fs::write(&solution_path, solution))
        .unwrap();
    let krate = Crate {
        root: folder.0.clone(),
        library: Some(library_path),
        library_name: "mine".into(),
        ..Crate::default()
    };
    bundle(&krate, &solution_path, layout, &[]).map(|bundle| bundle.text)
}

#[test]
fn lexing_loses_no_byte() {
    let mut random = Random::new(1);
    let soups = (0..5000).map(|_| soup(&mut random, &["", "", " ", "\n", " // c\n", "/// d\n"]));
    let mut lexed = 0;
    for text in soups.chain(SAMPLES.map(String::from)) {
        if let Some((_, whole)) = tokens_of(&text) {
            assert_eq!(whole, text);
            lexed += 1;
        }
    }
    assert!(lexed > 2500);
}

#[test]
fn minifying_keeps_the_tokens() {
    let mut random = Random::new(2);
    let folder = TempFolder::within(&std::env::temp_dir()).unwrap();
    for _ in 0..1000 {
        let library =
            format!("pub fn f() {{ m!( {} ) }}", soup(&mut random, &[" ", "\n", " // c\n"]));
        let [plain, minified] = [Layout::AsWritten, Layout::Minified]
            .map(|layout| bundled(&folder, &library, "use mine::f;", layout).unwrap());
        assert!(minified.len() < plain.len());
        assert_eq!(tokens_of(&minified).unwrap().0, tokens_of(&plain).unwrap().0, "{library}");
    }
}

#[test]
fn damaged_source_is_bundled_or_refused_with_its_place() {
    let mut random = Random::new(3);
    let folder = TempFolder::within(&std::env::temp_dir()).unwrap();
    let mut bundles = 0;
    for _ in 0..2000 {
        let sample = *random.pick(&SAMPLES);
        let file = |name: &str| sample.split("\n=== ").find_map(|part| part.strip_prefix(name));
        let files = [
            file("src/lib.rs").unwrap_or(sample),
            file("bins/p.rs").unwrap_or("use mine::*; fn f(_: Fixed, _: dyn Writable) {}"),
        ];
        let [library, solution] = files.map(|text| {
            let mut words: Vec<_> =
                text.split_inclusive(|letter: char| !letter.is_alphanumeric()).collect();
            for _ in 0..random.range(0..4) {
                let (at, other) = (random.range(0..words.len()), *random.pick(&words));
                words[at] = *random.pick(&["", other]);
            }
            words.concat()
        });
        match bundled(
            &folder,
            &library,
            &solution,
            *random.pick(&[Layout::AsWritten, Layout::Minified]),
        ) {
            Ok(_) => bundles += 1,
            Err(error) => {
                assert!(["lib.rs", "main.rs"].contains(&&error.place.unwrap().file[..]))
            }
        }
    }
    assert!(bundles > 200, "too little gets past the parser to show much");
}

#[test]
fn doc_attributes_reach_no_paste() {
    let library = r#"
        #[doc(alias("dead"))]
        pub struct A { #[doc(alias = "dead")] pub x: u8 }
        macro_rules! make {
            (#[doc(hidden)] $item:item) => { #[doc(alias("dead"))] #[doc = "dead"] $item };
        }
        make! { #[doc(hidden)] #[doc(alias("dead", "죽은"))] pub fn f() {} }"#;
    let folder = TempFolder::within(&std::env::temp_dir()).unwrap();
    let paste = bundled(&folder, library, "use mine::{f, A};", Layout::AsWritten).unwrap();
    assert!(!paste.contains("dead"), "{paste}");
    assert_eq!(paste.matches("#[doc(hidden)]").count(), 2, "a rule asks for it: {paste}");
}
