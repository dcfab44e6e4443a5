import Usher
import UsherHeadless

/// Reads stored properties with `Mirror`. What it finds is only ever a hint, apart from leaks and relaunches.
@MainActor
final class Reflector {
  /// The value of one stored property, added up over all the objects of its class.
  struct Value {
    var digest = Digest.none
    /// The sum of the numbers and the sizes of the collections in it.
    var amount = 0.0
    var owners: [WeakReference<AnyObject>] = []

    /// False if an object has come or gone, which is navigation and no change of what one stores.
    func hasSameOwners(as other: Value) -> Bool {
      owners.elementsEqual(other.owners) { $0.object === $1.object }
    }
  }

  private static let depthLimit = 8
  private static let elementLimit = 32
  private static let objectLimit = 200

  let isEnabled: Bool
  private let ignored: Set<String>
  private var sorts: [ObjectIdentifier: TypeSort] = [:]
  /// The objects that have outlived a launch.
  private var outliving: [WeakReference<AnyObject>] = []
  private var found: [AnyObject] = []
  private var amount = 0.0

  init<Root>(for explorer: Explorer<Root>) {
    isEnabled = explorer.readsStoredState
    ignored = explorer.ignoredProperties
  }

  /// The models that a screen holds.
  func objects(in screen: any Screen) -> [AnyObject] {
    if isEnabled { _ = read(screen, depth: 0) }
    return exchange(&found, with: [])
  }

  /// A digest of a screen's own plain values.
  func values(of entry: Entry) -> Digest {
    defer { found = [] }
    return isEnabled ? entry.screen.map { read($0, depth: 0) } ?? .none : .none
  }

  /// The properties of the coordinators, and of every object that they and the screens in reach lead to.
  func storedState(on host: HeadlessHost) -> [Digest: Value] {
    guard isEnabled else { return [:] }
    var queue: [AnyObject] = host.inspector.liveFlows.compactMap(\.coordinator)
    queue += host.screensInReach.compactMap(\.screen).flatMap { objects(in: $0) }
    var seen: Set<ObjectIdentifier> = []
    var state: [Digest: Value] = [:]
    var next = 0
    while next < queue.count, seen.count < Self.objectLimit {
      let object = queue[next]
      next += 1
      guard seen.insert(ObjectIdentifier(object)).inserted, sort(of: object) == .object else {
        continue
      }
      let owner = Digest(ObjectIdentifier(type(of: object)))
      let reference = WeakReference(object)
      var mirror: Mirror? = Mirror(reflecting: object)
      while let current = mirror {
        for (label, child) in current.children where !isIgnored(label) {
          amount = 0
          let digest = read(child, depth: 0)
          let property = owner.and(label ?? "")
          let sum = state[property] ?? Value()
          state[property] = Value(
            digest: sum.digest.plus(digest), amount: sum.amount + amount,
            owners: sum.owners + [reference])
        }
        mirror = current.superclassMirror.flatMap {
          TypeSort.isFramework($0.subjectType) ? nil : $0
        }
      }
      queue += exchange(&found, with: [])
    }
    return state
  }

  /// All of that in one digest.
  func storedDigest(on host: HeadlessHost) -> Digest {
    storedState(on: host).reduce(.none) { $0.plus($1.key.and($1.value.digest)) }
  }

  /// Whether an object was there in an earlier launch, as a singleton is.
  func isShared(_ object: AnyObject) -> Bool {
    outliving.contains { $0.object === object }
  }

  /// Call it with what is still in memory at the end of a launch.
  func noteOutliving(_ objects: [AnyObject]) {
    outliving =
      outliving.suffix(Self.objectLimit).filter { $0.object != nil }
      + objects.map { WeakReference($0) }
  }

  /// A digest of all that is plain in a value. The objects in it are added to `found`.
  private func read(_ value: Any, depth: Int) -> Digest {
    guard depth <= Self.depthLimit else { return .none }
    switch sort(of: value) {
    case .skipped:
      return .none
    case .object:
      found.append(value as AnyObject)
      return .none
    case .number:
      amount += (value as? Int).map(Double.init) ?? value as? Double ?? 0
      return digest(of: value)
    case .plain:
      return digest(of: value)
    case .choice:
      guard let child = Mirror(reflecting: value).children.first else { return digest(of: value) }
      return read(child.value, depth: depth + 1).and(child.label ?? "")
    case .record:
      return Mirror(reflecting: value).children.reduce(.none) {
        isIgnored($1.label) ? $0 : $0.and(read($1.value, depth: depth + 1))
      }
    case .list, .unordered:
      let elements = Mirror(reflecting: value).children
      let isList = sort(of: value) == .list
      amount += Double(elements.count)
      // A set's order differs from one instance to the next, so a part cannot stand for the whole.
      guard isList || elements.count <= Self.elementLimit else { return Digest(elements.count) }
      return elements.prefix(Self.elementLimit).reduce(Digest(elements.count)) {
        let element = read($1.value, depth: depth + 1)
        return isList ? $0.and(element) : $0.plus(element)
      }
    }
  }

  /// `@Observable` and property wrappers store `name` as `_name`. A screen's samples are not its data.
  private func isIgnored(_ label: String?) -> Bool {
    guard let label else { return false }
    return label == "sampleActions"
      || (!ignored.isEmpty
        && (ignored.contains(label) || ignored.contains(String(label.dropFirst()))))
  }

  private func digest(of value: Any) -> Digest {
    if let text = value as? String { return Digest(text) }
    if let flag = value as? Bool { return Digest(flag) }
    if let number = value as? Int { return Digest(number) }
    return (value as? any Hashable).map { Digest($0) } ?? Digest("\(value)")
  }

  private func sort(of value: Any) -> TypeSort {
    let id = ObjectIdentifier(type(of: value))
    if let sort = sorts[id] { return sort }
    let sort = TypeSort(of: value)
    sorts[id] = sort
    return sort
  }
}
