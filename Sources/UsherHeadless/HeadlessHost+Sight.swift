import Usher

// What the user can see and reach.
extension HeadlessHost {
  /// This host, then those of its overlays, lowest first.
  package var surfaces: [HeadlessHost] {
    hasOverlays ? [self] + inspector.overlayHosts.compactMap { $0 as? HeadlessHost } : [self]
  }

  /// The surface that takes gestures: the topmost lock or overlay with a modal, or else the window.
  package var active: HeadlessHost {
    guard hasOverlays else { return self }
    return surfaces.last { $0.isBlocking || $0.showing.layers.count > 1 } ?? self
  }

  package func surface(showing stack: NodeID) -> HeadlessHost? {
    surfaces.first { $0.showing.stack(stack) != nil }
  }

  package var isBlocking: Bool { port.isBlocking }

  /// The screen or dialog in front of the user. Of several columns, it is in the last.
  package var front: Entry? {
    guard let id = active.showing.frontScreen else { return nil }
    return port.entry(id)
  }

  /// The stacks that the user can touch, lowest and outermost first. A dialog blocks its surface.
  package var stacksInReach: [StackLayout] {
    var stacks: [StackLayout] = []
    let surfaces = surfaces
    let lowest = hasOverlays ? surfaces.firstIndex { [active] in $0 === active } ?? 0 : 0
    for host in surfaces[lowest...] where host.showing.layers.last?.kind != .dialog {
      host.port.visitStacksInSight(in: host.showing) { stacks.append($0) }
    }
    return stacks
  }

  /// The top screens of those stacks.
  package var screensInReach: [Entry] { topScreens(of: stacksInReach) }

  package func topScreens(of stacks: [StackLayout]) -> [Entry] {
    stacks.compactMap { stack in
      guard let top = stack.top, let entry = port.entry(top), entry.screen != nil else {
        return nil
      }
      return entry
    }
  }

  /// The live top screen of each stack in a selected tab, whether a modal covers it or not.
  package var topScreensOfLayers: [Entry] {
    var stacks: [StackLayout] = []
    for surface in surfaces {
      for layer in surface.showing.layers {
        port.visitStacksInSight(in: Layout(layers: [layer])) { stacks.append($0) }
      }
    }
    return topScreens(of: stacks).filter { $0.isLive }
  }

  /// The tabs and pagers that the user can switch, outermost first.
  package var tabsInReach: [ContainerLayout] { tabs(in: stacksInReach) }

  package func tabs(in stacks: [StackLayout]) -> [ContainerLayout] {
    stacks.compactMap { stack in
      guard let tabs = stack.filling, tabs.selection != nil else { return nil }
      return tabs.kind.hasBar && port.hidesTabBar(in: tabs.id) ? nil : tabs
    }
  }

  /// The outermost tabs of the top layer, whether their bar is hidden or not.
  package var frontTabs: ContainerLayout? {
    stacksInReach.lazy.compactMap(\.filling).first { $0.selection != nil }
  }

  package var frontTabLabels: [PaneLabel] {
    frontTabs?.panes.compactMap { port.label(of: $0.id) } ?? []
  }

  /// The live screens that have appeared, topmost first, with hidden tabs after the selected one.
  package var screens: [Entry] {
    var screens: [Entry] = []
    for surface in surfaces.reversed() {
      for layer in surface.showing.layers.reversed() { addScreens(in: layer.stack, to: &screens) }
    }
    return screens
  }

  /// Whether a blocking overlay lies above `entry`.
  func isLocked(_ entry: Entry) -> Bool {
    guard hasOverlays, let stack = entry.stackID else { return false }
    return surfaces.drop { $0.showing.stack(stack) == nil }.dropFirst().contains(
      where: \.isBlocking)
  }

  private func addScreens(in stack: StackLayout, to screens: inout [Entry]) {
    var index = stack.entries.endIndex
    while index > 0 {
      index -= 1
      let layout = stack.entries[index]
      if let entry = port.entry(layout.id), entry.isLive, entry.screen != nil {
        screens.append(entry)
      }
      guard let container = layout.container else { continue }
      let panes = container.panes
      for pane in panes.reversed() where container.shows(pane.id) {
        addScreens(in: pane, to: &screens)
      }
      for pane in panes where !container.shows(pane.id) { addScreens(in: pane, to: &screens) }
    }
  }
}
