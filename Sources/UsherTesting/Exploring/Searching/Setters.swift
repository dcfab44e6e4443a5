/// The controls that change what an app stores, such as a switch or "Add to cart", as reflection has seen them.
@MainActor
final class Setters {
  struct Setter {
    let control: Digest
    /// For each property that it changes, by how much that raises its numbers and the sizes of its collections.
    fileprivate(set) var growths: [Digest: Double]
    let staysOnScreen: Bool

    var growth: Double { growths.values.sorted().reduce(0, +) }

    /// What its properties hold.
    func value(in state: [Digest: Reflector.Value]) -> Digest {
      growths.keys.reduce(.none) { $0.plus($1.and(state[$1]?.digest ?? .none)) }
    }
  }

  /// A property that more controls than this change is a log, and says nothing.
  private static let changerLimit = 8

  /// In the order in which they were found.
  private(set) var all: [Setter] = []
  /// The controls whose effect has been read. Forget them to have each read again in another state.
  var readControls: Set<Digest> = []
  private var controls: Set<Digest> = []
  private var changers: [Digest: Set<Digest>] = [:]

  subscript(control: Digest) -> Setter? {
    controls.contains(control) ? all.first { $0.control == control } : nil
  }

  /// Notes what a control has done, and returns it if it has turned out to be a setter.
  func note(
    _ control: Digest, from old: [Digest: Reflector.Value], to new: [Digest: Reflector.Value],
    staysOnScreen: Bool
  ) -> Setter? {
    readControls.insert(control)
    var growths: [Digest: Double] = [:]
    for (property, value) in new {
      guard let before = old[property], before.digest != value.digest,
        before.hasSameOwners(as: value)
      else { continue }
      changers[property, default: []].insert(control)
      if changers[property, default: []].count <= Self.changerLimit {
        growths[property] = value.amount - before.amount
      } else {
        for index in all.indices { all[index].growths[property] = nil }
      }
    }
    all.removeAll { $0.growths.isEmpty }
    guard !growths.isEmpty else { return nil }
    controls.insert(control)
    all.append(Setter(control: control, growths: growths, staysOnScreen: staysOnScreen))
    return all.last
  }
}
