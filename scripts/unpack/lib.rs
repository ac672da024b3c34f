//! Unpacks the full edition, whose module is a sixth smaller as LZMA than gzipped.
//!
//! Browsers have no such decoder. The libraries would cost a third of that saving, and in JavaScript it
//! takes six times as long. It reads the `.lzma` format with its usual settings: a literal's odds depend
//! on 3 bits of the byte before it, and a match's on 2 bits of the position.

#![cfg_attr(target_arch = "wasm32", no_std)]

#[cfg(target_arch = "wasm32")]
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

const HEADER_LENGTH: usize = 13;
/// A probability has 11 bits.
const CERTAIN: u16 = 1 << 11;

// Where each group of probabilities begins. A group for lengths has two choices, and then three trees.
const IS_MATCH: usize = 0;
const IS_REPEAT: usize = 192;
const IS_LATER: usize = 204;
const IS_SECOND: usize = 216;
const IS_THIRD: usize = 228;
const IS_LONG: usize = 240;
const SLOTS: usize = 432;
const SHORT_DISTANCES: usize = 688;
const ALIGNED: usize = 802;
const LENGTHS: usize = 818;
const REPEAT_LENGTHS: usize = 1332;
const LITERALS: usize = 1846;
const LITERAL_GROUP: usize = 0x300;

/// The states below this follow a literal.
const AFTER_MATCH: usize = 7;

struct RangeDecoder<'a> {
    bytes: core::slice::Iter<'a, u8>,
    odds: [u16; LITERALS + 8 * LITERAL_GROUP],
    range: u32,
    code: u32,
}

impl RangeDecoder<'_> {
    fn read_byte(&mut self) {
        self.code = self.code << 8 | u32::from(self.bytes.next().copied().unwrap_or(0));
    }

    /// Takes the part of the range below `bound` or the rest, whichever holds the code.
    fn split(&mut self, bound: u32, rest: u32) -> usize {
        let is_set = self.code >= bound;
        (self.range, self.code) =
            if is_set { (rest, self.code - bound) } else { (bound, self.code) };
        if self.range < 1 << 24 {
            self.range <<= 8;
            self.read_byte();
        }
        usize::from(is_set)
    }

    fn bit(&mut self, index: usize) -> usize {
        let odds = self.odds[index];
        let bound = (self.range >> 11) * u32::from(odds);
        let bit = self.split(bound, self.range - bound);
        self.odds[index] =
            if bit == 0 { odds + ((CERTAIN - odds) >> 5) } else { odds - (odds >> 5) };
        bit
    }

    /// With the highest bit first.
    fn tree(&mut self, start: usize, bits: usize) -> usize {
        (0..bits).fold(1, |node, _| 2 * node + self.bit(start + node)) - (1 << bits)
    }

    fn reversed_tree(&mut self, start: usize, bits: usize) -> usize {
        self.tree(start, bits).reverse_bits() >> (usize::BITS as usize - bits)
    }

    /// A byte that is likely to begin as this one does.
    fn literal_like(&mut self, start: usize, like: u8) -> usize {
        let (mut node, mut agrees) = (1, true);
        for shift in (0..8).rev() {
            let expected = usize::from(like >> shift & 1);
            let bit = self.bit(start + node + if agrees { (1 + expected) << 8 } else { 0 });
            (node, agrees) = (2 * node + bit, agrees && bit == expected);
        }
        node
    }

    fn length(&mut self, start: usize, phase: usize) -> usize {
        if self.bit(start) == 0 {
            2 + self.tree(start + 2 + 8 * phase, 3)
        } else if self.bit(start + 1) == 0 {
            10 + self.tree(start + 130 + 8 * phase, 3)
        } else {
            18 + self.tree(start + 258, 8)
        }
    }

    fn distance(&mut self, length: usize) -> usize {
        let slot = self.tree(SLOTS + 64 * (length - 2).min(3), 6);
        if slot < 4 {
            return 1 + slot;
        }
        let bits = slot / 2 - 1;
        let base = (2 | slot & 1) << bits;
        if slot < 14 {
            return 1 + base + self.reversed_tree(SHORT_DISTANCES + base - slot - 1, bits);
        }
        let middle =
            (4..bits).fold(0, |value, _| 2 * value + self.split(self.range / 2, self.range / 2));
        1 + base + 16 * middle + self.reversed_tree(ALIGNED, 4)
    }
}

fn decode(packed: &[u8], bytes: &mut [u8]) {
    let odds = [CERTAIN / 2; LITERALS + 8 * LITERAL_GROUP];
    let mut decoder =
        RangeDecoder { bytes: packed[HEADER_LENGTH..].iter(), odds, range: !0, code: 0 };
    (0..5).for_each(|_| decoder.read_byte());
    // `recent` has the distances of the last four matches, the latest first.
    let (mut at, mut state, mut recent) = (0, 0, [1; 4]);
    while at < bytes.len() {
        let (phase, follows_match) = (at % 4, state >= AFTER_MATCH);
        if decoder.bit(IS_MATCH + 16 * state + phase) == 0 {
            let before = at.checked_sub(1).map_or(0, |last| usize::from(bytes[last] >> 5));
            let start = LITERALS + LITERAL_GROUP * before;
            bytes[at] = match follows_match {
                true => decoder.literal_like(start, bytes[at - recent[0]]),
                false => decoder.tree(start, 8),
            } as u8;
            (at, state) = (at + 1, state.saturating_sub(if state < 10 { 3 } else { 6 }));
            continue;
        }
        let (mut length, mut rank) = (1, 3);
        if decoder.bit(IS_REPEAT + state) == 0 {
            length = decoder.length(LENGTHS, phase);
            recent[rank] = decoder.distance(length);
            state = if follows_match { 10 } else { 7 };
        } else {
            rank = decoder.bit(IS_LATER + state);
            if rank == 1 && decoder.bit(IS_SECOND + state) == 1 {
                rank = 2 + decoder.bit(IS_THIRD + state);
            }
            if rank > 0 || decoder.bit(IS_LONG + 16 * state + phase) == 1 {
                length = decoder.length(REPEAT_LENGTHS, phase);
            }
            state = if follows_match { 11 } else { 8 + usize::from(length == 1) };
        }
        (0..rank).rev().for_each(|place| recent.swap(place, place + 1));
        for to in at..at + length {
            bytes[to] = bytes[to - recent[0]];
        }
        at += length;
    }
}

/// Unpacks the `length` bytes at `start` into the `size` bytes that follow them.
///
/// # Safety
///
/// All of those must be memory that the caller has added, and that nothing else uses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(start: *mut u8, length: usize, size: usize) {
    let memory = unsafe { core::slice::from_raw_parts_mut(start, length + size) };
    let (packed, bytes) = memory.split_at_mut(length);
    decode(packed, bytes);
}
