//! A folder of weights, with a file for each part, as `static/weights` is.

use std::path::Path;
use std::{fs, io};

use crate::core::doudizhu::bot::network::{Network, Part, file};

pub fn load(folder: &Path) -> io::Result<Network> {
    let mut network = Network::blank();
    for part in Part::ALL {
        file::read(&mut network, part, &fs::read(folder.join(part.file_name()))?)
            .map_err(io::Error::other)?;
    }
    Ok(network)
}

pub fn save(folder: &Path, network: &Network) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    Part::ALL
        .into_iter()
        .try_for_each(|part| fs::write(folder.join(part.file_name()), file::write(network, part)))
}
