//! JSON read into a plain tree. Derived deserializers word their errors with float formatting, which would add a
//! tenth to the download for messages that nobody sees.

use std::fmt::{self, Formatter};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

pub(super) enum Json {
    Text(String),
    Whole(u64),
    Flag(bool),
    List(Vec<Json>),
    /// Names and values by turns.
    Object(Vec<Json>),
    Other,
}

impl Json {
    pub fn parse(text: &str) -> Option<Json> {
        serde_json::from_str(text).ok()
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &Json)> {
        let pairs = if let Json::Object(pairs) = self { &pairs[..] } else { &[] };
        pairs.chunks_exact(2).filter_map(|pair| Some((pair[0].text()?, &pair[1])))
    }

    pub fn get(&self, name: &str) -> &Json {
        self.fields().find(|field| field.0 == name).map_or(&Json::Other, |field| field.1)
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self { Some(text) } else { None }
    }

    pub fn whole(&self) -> Option<usize> {
        if let Json::Whole(number) = self { usize::try_from(*number).ok() } else { None }
    }

    pub fn is_true(&self) -> bool {
        matches!(self, Json::Flag(true))
    }

    pub fn list(&self) -> Option<&[Json]> {
        if let Json::List(items) = self { Some(items) } else { None }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Json, D::Error> {
        source.deserialize_any(Json::Other)
    }
}

impl<'de> Visitor<'de> for Json {
    type Value = Json;

    fn expecting(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json, E> {
        Ok(Json::Whole(number))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_unit<E>(self) -> Result<Json, E> {
        Ok(Json::Other)
    }

    fn visit_str<E>(self, text: &str) -> Result<Json, E> {
        Ok(Json::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element()? {
            items.push(item);
        }
        Ok(Json::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Json, A::Error> {
        let mut pairs = Vec::new();
        while let Some(name) = source.next_key()? {
            pairs.push(name);
            pairs.push(source.next_value()?);
        }
        Ok(Json::Object(pairs))
    }
}
