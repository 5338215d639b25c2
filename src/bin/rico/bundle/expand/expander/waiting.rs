//! Modules behind a gate. Each gets a stand-in at first, and its file once the gate opens.

use super::{Expander, Result, Waiting};
use crate::bundle::expand::context::{Contents, Context, InMacro};
use crate::bundle::expand::gates::Gate;
use crate::bundle::syntax::{Token, Tree, Trees};

impl<'a> Expander<'_, 'a> {
    /// Returns the body that stands in for the module's.
    pub(super) fn put_off(
        &mut self,
        gate: Gate<'a>,
        name: &Token<'a>,
        path: Option<&str>,
        context: Context<'_, 'a>,
    ) -> Result<Tree<'a>> {
        let stand_ins: Vec<_> =
            gate.exports.iter().map(|export| format!("pub struct r#{export};")).collect();
        self.waiting.push(Waiting {
            gate,
            name: name.clone(),
            path: path.map(String::from),
            folder: context.folder.clone(),
            may_be_off: context.may_be_off,
            depth: context.depth,
            unfolder: self.unfolder.clone(),
            open_files: self.open_files.clone(),
        });
        Ok(self.synthesise(&format!(" {{{}}}", stand_ins.concat()), name)?.remove(0))
    }

    /// Reads each module whose gate is open, and those that it opens in turn.
    pub(super) fn read_waiting(&mut self, root: &mut [Tree<'a>]) -> Result<()> {
        self.keys.add_written(root);
        while let Some(at) = self.waiting.iter().position(|module| self.keys.open(&module.gate)) {
            let module = self.waiting.remove(at);
            let Some(stand_in) = body_of(root, &module.name) else { continue };
            self.unfolder = module.unfolder;
            self.open_files = module.open_files;
            let context = Context {
                folder: &module.folder,
                index: None,
                is_in_module: true,
                contents: Contents::Items,
                in_macro: InMacro::No,
                may_be_off: module.may_be_off,
                depth: module.depth,
            };
            let semicolon = stand_in.first().clone();
            let waited_before = self.waiting.len();
            *stand_in =
                self.read_module(&module.name, module.path.as_deref(), semicolon, context)?;
            let body = std::slice::from_ref(&*stand_in);
            if module.gate.is_in_index && self.waiting.len() == waited_before {
                self.keys.add_demanded(body);
            } else {
                self.keys.add_written(body);
            }
        }
        Ok(())
    }
}

/// The stand-in after `mod name`, at any depth of modules.
fn body_of<'t, 'a>(trees: &'t mut [Tree<'a>], name: &Token) -> Option<&'t mut Tree<'a>> {
    let bodies: Vec<_> = (0..trees.len()).map(|at| trees.text_before(at, 2) == "mod").collect();
    for (tree, _) in trees.iter_mut().zip(bodies).filter(|&(_, is_body)| is_body) {
        if tree.first().is_at(name) {
            return Some(tree);
        }
        if let Tree::Group(group) = tree {
            if let Some(body) = body_of(&mut group.trees, name) {
                return Some(body);
            }
        }
    }
    None
}
