//! Reads parsed JSON into Rust types, with as little code for each type as serde allows.
//!
//! A struct's fields are handed over in their declared order, so that its derived reader needs none of its code for
//! names, duplicates and gaps. An error says nothing, so that no formatting is compiled in.

use std::cell::RefCell;
use std::fmt;

use js_sys::{Array, Object};
use serde::de::value::{MapDeserializer, StringDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use wasm_bindgen::prelude::*;

pub fn read<T: DeserializeOwned>(value: JsValue) -> Option<T> {
    T::deserialize(Json(value)).ok()
}

#[wasm_bindgen]
extern "C" {
    type Record;

    /// Faster than `Reflect::get`, which has to catch exceptions.
    #[wasm_bindgen(method, indexing_getter)]
    fn get(this: &Record, name: &JsValue) -> JsValue;
}

#[derive(Debug)]
struct Unreadable;

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not the expected JSON")
    }
}

impl std::error::Error for Unreadable {}

impl de::Error for Unreadable {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Unreadable
    }
}

type Read<T> = Result<T, Unreadable>;
type Names = &'static [&'static str];

/// A snapshot has thousands of nodes, and making a JavaScript string takes longer than reading a field.
fn in_javascript(names: Names) -> &'static [JsValue] {
    thread_local!(static KNOWN: RefCell<Vec<(Names, &'static [JsValue])>> = const { RefCell::new(Vec::new()) });
    KNOWN.with_borrow_mut(|known| {
        let at = known.iter().position(|(other, _)| std::ptr::eq(*other, names)).unwrap_or_else(|| {
            known.push((names, Vec::leak(names.iter().copied().map(JsValue::from).collect())));
            known.len() - 1
        });
        known[at].1
    })
}

struct Json(JsValue);

impl Json {
    fn text(self) -> Read<String> {
        self.0.as_string().ok_or(Unreadable)
    }

    fn integer(self) -> Read<i64> {
        self.0.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64).ok_or(Unreadable)
    }

    fn items(self) -> Read<Items> {
        let array: Array = self.0.dyn_into().map_err(|_| Unreadable)?;
        Ok(Items { left: 0..array.length(), array })
    }

    fn record(self) -> Read<Record> {
        if self.0.is_object() { Ok(self.0.unchecked_into()) } else { Err(Unreadable) }
    }

    fn fields(self, names: Names) -> Read<Fields> {
        Ok(Fields { record: self.record()?, names: in_javascript(names).iter() })
    }

    fn entries(self) -> Read<impl Iterator<Item = (Json, Json)>> {
        let record = self.record()?;
        let names = Object::keys(record.unchecked_ref::<Object>()).into_iter();
        Ok(names.map(move |name| (Json(name.clone()), Json(record.get(&name)))))
    }

    /// `"name"`, or `{"name": content}`.
    fn variant(self) -> Read<Variant> {
        match self.0.as_string() {
            Some(name) => Ok(Variant { name, content: Json(JsValue::NULL) }),
            None => {
                let (name, content) = self.entries()?.next().ok_or(Unreadable)?;
                Ok(Variant { name: name.text()?, content })
            }
        }
    }
}

macro_rules! read_as {
    ($($($method:ident)+ => $same:ident;)+) => {
        $($(fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            self.$same(visitor)
        })+)+
    };
}

impl<'de> Deserializer<'de> for Json {
    type Error = Unreadable;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match (self.0.as_f64(), self.0.as_bool()) {
            (Some(number), _) if number.fract() != 0.0 => visitor.visit_f64(number),
            (Some(_), _) => self.deserialize_i64(visitor),
            (_, Some(flag)) => visitor.visit_bool(flag),
            _ if self.0.is_string() => self.deserialize_string(visitor),
            _ if self.0.is_array() => self.deserialize_seq(visitor),
            _ if self.0.is_object() => self.deserialize_map(visitor),
            _ => visitor.visit_unit(),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or(Unreadable)?)
    }

    fn deserialize_i64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_i64(self.integer()?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or(Unreadable)?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_seq(self.items()?)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(MapDeserializer::new(self.entries()?))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: Names, visitor: V) -> Read<V::Value> {
        let mut fields = self.fields(names)?;
        let read = visitor.visit_seq(&mut fields);
        debug_assert!(read.is_err() || fields.names.len() == 0, "an alias puts the fields of {names:?} out of step");
        read
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant()?)
    }

    read_as! {
        deserialize_i8 deserialize_i16 deserialize_i32 => deserialize_i64;
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 => deserialize_i64;
        deserialize_f32 => deserialize_f64;
        deserialize_char deserialize_str deserialize_identifier => deserialize_string;
    }

    serde::forward_to_deserialize_any!(bytes byte_buf unit unit_struct tuple_struct ignored_any);
}

impl IntoDeserializer<'_, Unreadable> for Json {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

struct Items {
    array: Array,
    left: std::ops::Range<u32>,
}

impl<'de> de::SeqAccess<'de> for Items {
    type Error = Unreadable;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        self.left.next().map(|at| seed.deserialize(Json(self.array.get(at)))).transpose()
    }
}

struct Fields {
    record: Record,
    names: std::slice::Iter<'static, JsValue>,
}

impl Fields {
    fn next(&mut self) -> JsValue {
        self.names.next().map(|name| self.record.get(name)).unwrap_or_default()
    }
}

impl<'de> de::SeqAccess<'de> for Fields {
    type Error = Unreadable;

    /// A missing `Option` reads as `None`. Any other missing field is a gap, which takes its default if it has one.
    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Read<Option<T::Value>> {
        let value = self.next();
        let is_missing = value.is_undefined();
        match seed.deserialize(Json(value)) {
            Err(_) if is_missing => Ok(None),
            read => read.map(Some),
        }
    }
}

struct Variant {
    name: String,
    content: Json,
}

impl<'de> de::EnumAccess<'de> for Variant {
    type Error = Unreadable;
    type Variant = Json;

    fn variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<(T::Value, Json)> {
        Ok((seed.deserialize(StringDeserializer::<Unreadable>::new(self.name))?, self.content))
    }
}

impl<'de> de::VariantAccess<'de> for Json {
    type Error = Unreadable;

    fn unit_variant(self) -> Read<()> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'de>>(self, seed: T) -> Read<T::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, names: Names, visitor: V) -> Read<V::Value> {
        self.deserialize_struct("", names, visitor)
    }
}
