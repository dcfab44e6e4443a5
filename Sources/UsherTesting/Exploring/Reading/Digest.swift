/// A 64-bit summary of some values, which stands for them within one process.
struct Digest: Hashable {
  static let none = Digest(bits: 0)

  let bits: UInt64

  private init(bits: UInt64) {
    self.bits = bits
  }

  init(_ value: some Hashable) {
    bits = UInt64(truncatingIfNeeded: value.hashValue)
  }

  /// This and then `other`.
  func and(_ other: Digest) -> Digest {
    let mixed = (bits &* 0x9E37_79B9_7F4A_7C15 &+ other.bits &+ 1) &* 0xBF58_476D_1CE4_E5B9
    return Digest(bits: mixed ^ (mixed >> 29))
  }

  func and(_ text: String) -> Digest { and(Digest(text)) }
  func and(_ number: Int) -> Digest { and(Digest(bits: UInt64(truncatingIfNeeded: number))) }

  /// This and `other`, where their order does not matter.
  func plus(_ other: Digest) -> Digest { Digest(bits: bits &+ other.bits) }
}
