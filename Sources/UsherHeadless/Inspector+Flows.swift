import Usher

extension Inspector {
  /// Every live flow, each before its children.
  package var liveFlows: [Flow] {
    var flows = root.map { [$0] } ?? []
    var next = 0
    while next < flows.count {
      for case let flow as Flow in flows[next].liveParts { flows.append(flow) }
      next += 1
    }
    return flows.filter { $0.isLive }
  }

  package var isRunning: Bool { root?.isLive == true }
  package var busyFlowNames: [String] { busyFlows.map(\.name).sorted() }

  /// The child flows that have started, and are alive with no screen, modal or child. Tabs whose
  /// flows have all ended count too.
  package var unseenFlowNames: [String] {
    liveFlows.dropFirst().filter { flow in
      flow.hasStarted && !flow.isHandedOver
        && !flow.liveParts.contains { flow.containerKind == nil || $0 is Flow }
        && !hasLazyTab(in: flow)
    }
    .map(\.name)
  }
}

extension Flow {
  /// The oldest screen of its own that is still up.
  package var firstScreen: Entry? { liveParts.lazy.compactMap { $0 as? Entry }.first }
}
