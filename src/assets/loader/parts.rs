//! Reads each part of the content, or keeps it from the last load if its files are as they were.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::{Loader, PageFacts};
use crate::assets::cached::{self, Cached};
use crate::assets::charset::ArtFile;
use crate::assets::job::pause;
use crate::assets::looks::{self, Looks, LooksFile};
use crate::assets::manifest::Manifest;
use crate::assets::reachable::Frontier;
use crate::assets::reader::FileReader;
use crate::assets::sounds;
use crate::assets::tiled::{self, Map};
use crate::assets::wording::{self, Wording};
use crate::console::Charset;
use crate::problem::Problem;
use crate::sound::Library;

impl Loader {
    pub(super) async fn read_manifest(&mut self, problems: &mut Vec<Problem>) -> Arc<Manifest> {
        let manifest = cached::still_good(self.manifest.take(), &()).await.unwrap_or_else(|| {
            let mut reader = FileReader::new(&self.files);
            Cached { request: (), value: Arc::new(Manifest::read(&mut reader)), reader }
        });
        self.manifest.insert(manifest).report_and_get(problems)
    }

    pub(super) async fn read_charset(
        &mut self,
        art: &[ArtFile],
        problems: &mut Vec<Problem>,
    ) -> Arc<Charset> {
        let request = art.to_vec();
        let charset = match cached::still_good(self.charset.take(), &request).await {
            Some(kept) => kept,
            None => {
                let mut reader = FileReader::new(&self.files);
                let value = Arc::new(self.artworks.read(art, self.verify, &mut reader).await);
                Cached { request, reader, value }
            }
        };
        self.charset.insert(charset).report_and_get(problems)
    }

    /// Frames are cut from pages, so the looks are read again when a page comes, goes, changes its size or is
    /// first repainted.
    pub(super) async fn read_looks(
        &mut self,
        art: &[ArtFile],
        charset: &Charset,
        problems: &mut Vec<Problem>,
    ) -> Arc<Looks> {
        // A new page that is broken may be one that nothing uses, which must not excuse the looks' own faults.
        let has_broken = self.charset.as_ref().is_some_and(|charset| charset.reader.has_error());
        let is_read = |file: &ArtFile| !file.is_shipped() || charset.get(file.key()).is_some();
        let request = PageFacts {
            sizes: charset.pages().map(|page| (page.file.clone(), page.block.size())).collect(),
            is_whole: !has_broken || art.iter().all(is_read),
            repainted: self.artworks.repainted(),
        };
        let looks = match cached::still_good(self.looks.take(), &request).await {
            Some(kept) => kept,
            None => {
                let (mut reader, path) = (FileReader::new(&self.files), Path::new(looks::FILE));
                let (file, text) = (self.files.name(path), reader.text(path));
                let text = reader.or_report(text).unwrap_or_default();
                let parsed = LooksFile::parse(&file, &text, &mut reader.problems);
                pause().await;
                let mut looks = parsed.resolve(charset, request.is_whole, &mut reader.problems).await;
                looks.drop_stale_moves(&request.repainted);
                Cached { request, reader, value: Arc::new(looks) }
            }
        };
        pause().await;
        self.looks.insert(looks).report_and_get(problems)
    }

    pub(super) async fn read_maps(
        &mut self,
        mut frontier: Frontier,
        problems: &mut Vec<Problem>,
    ) -> BTreeMap<String, Map> {
        let (mut old, mut maps) = (std::mem::take(&mut self.maps), BTreeMap::new());
        while let Some((name, request)) = frontier.take() {
            let site = request.site.clone();
            let map = match cached::still_good(old.remove(&name), &request).await {
                Some(kept) => kept,
                None => {
                    let mut reader = FileReader::new(&request.files);
                    let map = tiled::read_map(&request, self.verify, &mut self.tilesets, &mut reader).await;
                    Cached { request, value: reader.or_report(map), reader }
                }
            };
            if let Some(map) = map.report_and_get(problems) {
                frontier.go_on_from(&map, site.as_ref());
                maps.insert(name.clone(), map);
            }
            self.maps.insert(name, map);
            pause().await;
        }
        self.tilesets.tidy();
        maps
    }

    pub(super) async fn read_wording(
        &mut self,
        problems: &mut Vec<Problem>,
    ) -> Result<Arc<Wording>, Problem> {
        pause().await;
        let request = wording::list(&self.files)?;
        let wording = match cached::still_good(self.wording.take(), &request).await {
            Some(kept) => kept,
            None => {
                let mut reader = FileReader::new(&self.files);
                Cached { value: Arc::new(wording::read(&request, &mut reader).await), request, reader }
            }
        };
        pause().await;
        Ok(self.wording.insert(wording).report_and_get(problems))
    }

    pub(super) async fn read_sounds(&mut self, problems: &mut Vec<Problem>) -> Result<Arc<Library>, Problem> {
        pause().await;
        let request = sounds::list(&self.files)?;
        let sounds = match cached::still_good(self.sounds.take(), &request).await {
            Some(kept) => kept,
            None => {
                let mut reader = FileReader::new(&self.files);
                Cached { value: Arc::new(sounds::read(&request, &mut reader).await), request, reader }
            }
        };
        pause().await;
        Ok(self.sounds.insert(sounds).report_and_get(problems))
    }
}
