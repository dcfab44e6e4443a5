import Usher

// Gestures for when several screens or tabs in reach look alike. An index counts those of one name.
extension HeadlessHost {
  package func screenInReach(_ name: String, index: Int) -> Entry? {
    let named = screensInReach.filter { $0.name == name }
    return named.indices.contains(index) ? named[index] : nil
  }

  package func tabsInReach(titled title: String) -> [NodeID] {
    tabsInReach.flatMap { tabs in
      tabs.panes.compactMap { port.label(of: $0.id)?.title == title ? $0.id : nil }
    }
  }

  /// Makes a gesture on a named screen in reach, or with no name on the front one.
  package func gesture(
    _ intent: String, on name: String?, index: Int, _ body: (Entry) throws -> Void
  )
    throws
  {
    try gesture("\(intent) on \(name ?? "the front screen")") {
      let screen = if let name { screenInReach(name, index: index) } else { front }
      guard let screen, screen.isLive, screen.dialog == nil else {
        throw Obstacle("the screens in reach are \(screensInReach.map(\.name))")
      }
      try body(screen)
    }
  }

  package func send(_ action: Any, on name: String, index: Int) throws {
    try gesture("send a \(type(of: action))", on: name, index: index) { screen in
      guard screen.takes(action) else { throw Obstacle("that is not the type of its actions") }
      screen.send(action)
    }
  }

  func tap(_ label: String, onScreen name: String, index: Int, times: Int) throws {
    try gesture("tap \"\(label)\"", on: name, index: index) { screen in
      guard let sample = screen.samples.first(where: { $0.label == label }) else {
        throw Obstacle("its sample actions are \(screen.samples.map(\.label))")
      }
      for _ in 0..<times { screen.send(sample.action) }
    }
  }
}
