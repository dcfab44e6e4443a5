import UsherHeadless

// For the lines of a finding, on a host from `Explorer.launch(in:)`.
extension TestHost {
  /// Makes the event or the move that was given to the explorer under this name.
  public func perform(_ name: String) throws {
    guard watch.script?.perform(name) != true else { return }
    let obstacle =
      watch.script.map { "the events and moves in reach are \($0.givenNames)" }
      ?? "this host does not come from Explorer.launch(in:)"
    throw GestureError(intent: "perform \"\(name)\"", obstacle: obstacle, path: path)
  }

  /// The messages of the explorer's findings of one kind, as things stand now.
  ///
  /// Asking for ``Finding/Kind/relaunch`` closes this host, and asking for ``Finding/Kind/deadEnd`` makes moves
  /// on it. A host that does not come from an explorer has no rules to check, and says so in the result.
  public func faults(_ kind: Finding.Kind) async -> [String] {
    guard let script = watch.script else {
      return ["This host does not come from Explorer.launch(in:)."]
    }
    return await script.faults(kind).map(\.message)
  }
}
