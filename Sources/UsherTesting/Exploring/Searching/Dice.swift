/// SplitMix64, so that a seed means the same on every platform and Swift version.
struct Dice {
  private var state: UInt64

  init(seed: UInt64) {
    state = seed
  }

  mutating func roll(_ sides: Int) -> Int {
    state &+= 0x9E37_79B9_7F4A_7C15
    var bits = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
    return Int((bits ^ (bits >> 31)) % UInt64(max(sides, 1)))
  }

  mutating func pick<Item>(_ items: [Item]) -> Item? {
    items.isEmpty ? nil : items[roll(items.count)]
  }

  mutating func shuffled<Item>(_ items: [Item]) -> [Item] {
    var items = items
    for index in items.indices.dropFirst() { items.swapAt(index, roll(index + 1)) }
    return items
  }

  /// One of the items that cost least.
  mutating func pick<Item>(_ items: [Item], cheapestBy cost: (Item) -> Int) -> Item? {
    let costs = items.map(cost)
    let least = costs.min()
    return pick(items.indices.filter { costs[$0] == least }).map { items[$0] }
  }
}
