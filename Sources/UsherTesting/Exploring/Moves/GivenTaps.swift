import Usher
import UsherHeadless

/// The actions and rows that a test has listed for screens, by the screens' names.
@MainActor
struct GivenTaps {
  struct Tap {
    enum Source { case sample, action, row }

    let value: Any
    let source: Source

    var label: String { value is Void ? "send" : "\(value)" }
  }

  let actions: [String: [Any]]
  let rows: [String: [any Codable]]?

  var names: Set<String> { Set(actions.keys).union((rows ?? [:]).keys) }

  /// The screen's name, and the same without its brackets, so that `Post` stands for `Post(7)`.
  static func names(of screen: Entry) -> [String] {
    let name = screen.name
    return name == name.stem ? [name] : [name, name.stem]
  }

  func taps(on screen: Entry) -> [Tap] {
    guard !actions.isEmpty || rows != nil, screen.isLive, screen.screen != nil else { return [] }
    return listed(in: actions, for: screen).filter { screen.takes($0) }
      .map { Tap(value: $0, source: .action) }
      + listed(in: rows ?? [:], for: screen).map { Tap(value: $0, source: .row) }
  }

  /// The screen's own samples, then what was listed for it.
  func labels(of screen: Entry) -> [String] {
    screen.sampleLabels + taps(on: screen).map { $0.label }
  }

  /// The screen's own sample of that label, or else what was listed for it.
  func tap(labelled label: String, on screen: Entry) -> Tap? {
    let sample = screen.samples.first { $0.label == label }
    return sample.map { Tap(value: $0.action, source: .sample) }
      ?? taps(on: screen).first { $0.label == label }
  }

  /// A label that two of the screen's moves share. Moves go by label, so only the first is tried.
  func sharedLabel(on screen: Entry) -> String? {
    let taps = taps(on: screen)
    let distinctTaps = taps.indices.filter { index in
      !taps[..<index].contains { $0.isSame(as: taps[index]) }
    }
    let own = screen.dialog?.buttons.map(\.title) ?? screen.samples.map(\.label)
    for labels in [own, distinctTaps.map { taps[$0].label }] {
      var seen: Set<String> = []
      if let label = labels.first(where: { !seen.insert($0).inserted }) { return label }
    }
    return nil
  }

  /// The type of the first action listed for the screen that it cannot send.
  func misfit(of screen: Entry) -> Any.Type? {
    listed(in: actions, for: screen).first { !screen.takes($0) }.map { type(of: $0) }
  }

  /// The screen's type, if it can do things that the explorer cannot try.
  func inoperableType(of screen: Entry) -> String? {
    guard let type = screen.inoperableType else { return nil }
    let names = Self.names(of: screen)
    let hasOnlyRows = screen.screen?.lacksSamples == false && names.contains { rows?[$0] != nil }
    return hasOnlyRows || names.contains { actions[$0] != nil } ? nil : type
  }

  private func listed<Value>(in table: [String: [Value]], for screen: Entry) -> [Value] {
    table.isEmpty ? [] : Self.names(of: screen).flatMap { table[$0] ?? [] }
  }
}

extension GivenTaps.Tap {
  /// One tap may be listed twice, under `Post` and under `Post(7)`.
  fileprivate func isSame(as other: Self) -> Bool {
    guard source == other.source, type(of: value) == type(of: other.value) else { return false }
    guard type(of: value) is AnyClass else { return label == other.label }
    return value as AnyObject === other.value as AnyObject
  }

  @MainActor func make(on screen: Entry) {
    if source == .row, let route = value as? any Codable {
      screen.tapRow(route, at: CallSite())
    } else {
      screen.send(value)
    }
  }

  /// The same call as Swift source, as far as the value prints as source.
  func code(on target: Gesture.Target) -> String {
    let text = String(reflecting: value).replacing(/\(unknown context at \$\w+\)\./, with: "")
    let call = source == .row ? "tap(route: \(text)" : "send(\(text)"
    return "try app.\(call)\(Optional(target).code("on")))".printable
  }
}

extension Entry {
  /// The type of the screen, or of the view or controller that it stands for.
  var typeName: String? {
    guard let screen else { return nil }
    if let plain = screen as? any PlainScreen { return Usher.typeName(type(of: plain.object)) }
    return Usher.typeName((screen as? any WrapperScreen)?.wrappedType ?? type(of: screen))
  }

  var nameInMaps: String { typeName ?? name }

  /// Its type, if it can do things that the explorer cannot try. A plain view or controller with no
  /// samples may call closures that it was given.
  fileprivate var inoperableType: String? {
    guard isLive, let screen, samples.isEmpty,
      screen.lacksSamples || screen is any PlainScreen || screen is any WrapperScreen
    else { return nil }
    return typeName
  }
}
