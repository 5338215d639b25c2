//! The command line of a known-wrong solution: `NAME PROBLEM MISTAKE`, or `NAME PROBLEM --list`.
//! The mistake `none` is a right solution, which shows that the others fail for their own reason.

pub struct Mistake {
    pub problem: String,
    name: String,
}

impl Mistake {
    /// `known` has each mistake's name and the problems that it is wrong for; no problem means all.
    pub fn from_args(known: &[(&str, &str)]) -> Self {
        let [problem, name] = [1, 2].map(|at| std::env::args().nth(at).unwrap_or_default());
        let mut names = known
            .iter()
            .filter(|(_, problems)| problems.is_empty() || problems.contains(&problem))
            .map(|(name, _)| *name);
        if name == "--list" {
            names.for_each(|name| println!("{name}"));
            std::process::exit(0);
        }
        if name != "none" && !names.any(|known| known == name) {
            eprintln!("expected a problem's number, then a mistake, `none` or --list");
            std::process::exit(2);
        }
        Mistake { problem, name }
    }

    pub fn is(&self, name: &str) -> bool {
        self.name == name
    }

    /// The limit on moves, as this mistake has it.
    #[allow(dead_code)]
    pub fn cap(&self, right: usize) -> usize {
        right + usize::from(self.is("cap-one-over")) - usize::from(self.is("cap-one-short"))
    }
}
