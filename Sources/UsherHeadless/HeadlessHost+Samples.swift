import Usher

extension HeadlessHost {
  /// The labels of the front screen's sample actions.
  package var sampleLabels: [String] { front?.sampleLabels ?? [] }

  /// Sends a sample action as often as a hurried finger would. The front screen is looked at first.
  package func tap(_ label: String, on name: String? = nil, index: Int = 0, times: Int = 1) throws {
    if let name { return try tap(label, onScreen: name, index: index, times: times) }
    try gesture("tap \"\(label)\"") {
      @MainActor func tap(on screen: Entry) -> Bool {
        guard let sample = screen.samples.first(where: { $0.label == label }) else { return false }
        for _ in 0..<times { screen.send(sample.action) }
        return true
      }
      if front.map({ tap(on: $0) }) == true { return }
      let others = screensInReach.reversed()
      if others.contains(where: { tap(on: $0) }) { return }
      if front?.dialog != nil { throw Obstacle("a dialog is up, which takes choose(_:)") }
      let labels = others.flatMap(\.samples).map(\.label)
      throw Obstacle("the sample actions in reach are \(labels)")
    }
  }
}

extension Entry {
  /// The actions to offer for it, while it is a live screen.
  package var samples: [SampleAction<Any>] { isLive ? screen?.erasedSamples ?? [] : [] }

  package var sampleLabels: [String] { isLive ? screen?.sampleLabels ?? [] : [] }

  /// Whether the value is one of this screen's actions.
  package func takes(_ action: Any) -> Bool { screen?.takes(action) == true }
}

extension Screen {
  var actionType: Any.Type { Action.self }

  fileprivate func takes(_ action: Any) -> Bool { action is Action }

  /// Whether it has actions, and offers none to try.
  package var lacksSamples: Bool { Action.self != Never.self && sampleActions.isEmpty }

  fileprivate var sampleLabels: [String] { sampleActions.map { $0.label } }

  package var erasedSamples: [SampleAction<Any>] {
    sampleActions.map { SampleAction($0.label, $0.action) }
  }
}
