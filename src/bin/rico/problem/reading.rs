//! A solution whose header is read, and so whose judge and limits are known.

use super::comparison::Comparison;
use super::located::Located;
use super::settings::Header;
use super::sites::{self, Site, Stack, SITES};
use super::support::{Role, Support};
use super::{address, header, pages};
use crate::base::{files, Diagnostic};
use crate::package::Package;
use std::sync::Arc;
use std::time::Duration;

pub struct Problem {
    pub located: Located,
    pub header: Header,
    pub site: &'static Site,
    /// Whether nothing names its judge.
    pub is_site_assumed: bool,
    /// What the header says and the tool does not follow.
    pub warnings: Vec<String>,
}

impl Located {
    /// Reads the header. `site` overrides the judge that it implies.
    pub fn read(&self, site: Option<&'static Site>) -> Result<Problem, Diagnostic> {
        let (file, source) = (files::shown(&self.path), self.source()?);
        let (mut header, warnings) = header::parse(&file, &source)?;
        header.url = header.url.or_else(|| self.noted_url(&source));
        if let (None, Some(error)) = (header.compare, address::verifier_attribute(&source, "ERROR"))
        {
            let comparison = Comparison::parse(&format!("float {error}"))
                .map_err(|_| format!("{file}: `ERROR {error}` is no tolerance, as 1e-6 is"))?;
            header.compare = Some(comparison);
        }
        let settings = &self.package.settings;
        for (judge, place) in &settings.judges_named {
            Site::named(judge).map_err(|cause| format!("{place}: {cause}"))?;
        }
        let mut problem = self.with(header, site);
        problem.warnings.extend(settings.warnings.iter().cloned());
        problem.warnings.extend(warnings.iter().map(Diagnostic::to_string));
        problem.warnings.extend(self.dispute());
        if self.package.is_loose {
            let mut offers = problem.site.crates();
            offers.retain(|offer| offer.is_named_in(&source));
            let crates: Vec<_> = offers.iter().map(|offer| (offer.name, offer.entry())).collect();
            problem.located.package = Arc::new(self.package.equipped(&crates)?);
        } else {
            self.package.remember_owner(&self.id, &self.path);
        }
        Ok(problem)
    }

    pub fn with(&self, mut header: Header, site: Option<&'static Site>) -> Problem {
        for (role, name) in Role::defaults(&self.id) {
            if header.program(role).is_none() && self.package.support(&name).is_ok() {
                header.programs.push((role, Support { name, arguments: Vec::new() }));
            }
        }
        let named = site.or(header.judge);
        let known = named.or_else(|| self.implied_site(header.url.as_deref()));
        let site = known.unwrap_or(&SITES[0]);
        let mut warnings = Vec::new();
        if let (None, Some(host)) = (named, header.url.as_deref().and_then(sites::unknown_host)) {
            warnings.push(format!(
                "{}: the judge at {host} is unknown, so {}'s settings are used; \
                 `- judge: {}` in the header says so, or names another",
                files::shown(&self.path),
                site.name,
                site.key
            ));
        }
        Problem { located: self.clone(), header, site, is_site_assumed: known.is_none(), warnings }
    }

    /// By the URL, else by the prefix of the id or the file's name, else the package's default.
    fn implied_site(&self, url: Option<&str>) -> Option<&'static Site> {
        let by_url = url.and_then(|url| Site::hosting(&sites::split_url(url).0));
        let by_name = |name: &str| SITES.iter().find(|site| site.number_in(name).is_some());
        let default = || {
            let platform = || self.package.compete.as_ref()?.setting(&["new.platform"]).ok()?;
            Site::named(&self.package.settings.judge.clone().or_else(platform)?).ok()
        };
        by_url.or_else(|| by_name(&self.id)).or_else(|| by_name(&self.unit_name())).or_else(default)
    }
}

impl Problem {
    pub fn id(&self) -> &str {
        &self.located.id
    }

    pub fn package(&self) -> &Package {
        &self.located.package
    }

    /// The minor version of its judge's rustc, if that is known.
    pub fn rust(&self) -> Option<u32> {
        self.site.rust_for(&self.package().edition)
    }

    /// The crates that its judge has.
    pub fn provided(&self) -> Vec<String> {
        self.provided_on(self.site)
    }

    pub fn provided_on(&self, site: &Site) -> Vec<String> {
        let settings = &self.package().settings;
        let mut names: Vec<String> = site.crates().iter().map(|offer| offer.name.into()).collect();
        names.extend(settings.provided.get(site.key).into_iter().flatten().cloned());
        let plain = |name: &str| name.replace('-', "_");
        names.retain(|name| settings.inlined.iter().all(|own| plain(own) != plain(name)));
        names
    }

    /// Where its paste is handed in, if its address is known or follows from its name.
    pub fn submit_url(&self) -> Option<String> {
        let by_name = |name: &str| {
            let name = name.trim_start_matches('_');
            let prefix = if sites::is_number(name) { self.site.prefix } else { "" };
            pages::url_of(&format!("{prefix}{name}"))
        };
        let url = self.header.url.clone().or_else(|| by_name(self.id()));
        Some(pages::submit_url(&url.or_else(|| by_name(&self.located.unit_name()))?))
    }

    pub fn time(&self) -> Duration {
        self.header.time.unwrap_or(self.site.time)
    }

    pub fn memory_kb(&self) -> u64 {
        self.header.memory_kb.unwrap_or(self.site.memory_mb << 10)
    }

    pub fn comparison(&self) -> Comparison {
        match self.header.compare {
            None => Comparison::By(self.site.likeness),
            // A tolerance is about numbers, and leaves words to the judge.
            Some(Comparison::By(mut likeness)) if likeness.tolerance.is_some() => {
                likeness.ignores_case |= self.site.likeness.ignores_case;
                Comparison::By(likeness)
            }
            Some(stated) => stated,
        }
    }

    pub fn stack_bytes(&self) -> u64 {
        self.stack_within(self.memory_kb())
    }

    /// The judge's stack under a memory limit.
    pub fn stack_within(&self, memory_kb: u64) -> u64 {
        match self.site.stack {
            Stack::Mebibytes(size) => size << 20,
            Stack::Unlimited => u64::MAX,
            Stack::Unknown => memory_kb << 10,
        }
    }
}
