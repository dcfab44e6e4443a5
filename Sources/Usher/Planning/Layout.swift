/// What one surface shows, by identity alone: its base layer, then its modals.
///
/// A layer holds a stack, a stack holds entries, and an entry may hold a container, whose panes are
/// stacks again.
package struct Layout: Equatable {
  package var layers: SharedList<LayerLayout>

  package init(layers: some Sequence<LayerLayout> = EmptyCollection()) {
    self.layers = SharedList(layers)
  }

  init(sharing layers: SharedList<LayerLayout>) {
    self.layers = layers
  }

  /// The stack in front of the user.
  package var frontStack: StackLayout? { layers.last?.stack.front }

  /// The top screen of that stack.
  package var frontScreen: NodeID? { frontStack?.top }

  package func index(ofLayer id: NodeID) -> Int? {
    layers.lastIndex { $0.id == id }
  }

  package func stack(_ id: NodeID) -> StackLayout? {
    // Most stacks are a layer's own, and are found without a walk through their screens.
    if let layer = layers.last(where: { $0.id == id }) { return layer.stack }
    for layer in layers.reversed() {
      if let stack = layer.stack.allStacks.first(where: { $0.id == id }) { return stack }
    }
    return nil
  }
}

package struct LayerLayout: Equatable {
  package enum Kind: Sendable {
    /// A flow, with a stack of its own.
    case flow
    /// One screen, shown as it is.
    case screen
    case dialog
  }

  package let kind: Kind
  package var stack: StackLayout

  package init(_ kind: Kind, _ stack: StackLayout) {
    self.kind = kind
    self.stack = stack
  }

  package var id: NodeID { stack.id }
}

package struct StackLayout: Equatable {
  package let id: NodeID
  package var entries: SharedList<EntryLayout>

  package init(id: NodeID, entries: some Sequence<EntryLayout> = EmptyCollection()) {
    self.init(id: id, sharing: SharedList(entries))
  }

  init(id: NodeID, sharing entries: SharedList<EntryLayout>) {
    self.id = id
    self.entries = entries
  }

  package var screens: [NodeID] { entries.map { $0.id } }
  package var top: NodeID? { entries.last?.id }

  /// The container that stands in place of this stack's screens, if one does.
  package var filling: ContainerLayout? {
    entries.last?.container.flatMap { $0.kind.fillsStack ? $0 : nil }
  }

  /// This stack or, through whatever fills it, the one in front of the user.
  package var front: StackLayout { filling?.frontPane?.front ?? self }

  /// This stack and every stack inside it, seen or not.
  package var allStacks: [StackLayout] {
    var stacks = [self]
    for entry in entries {
      guard let container = entry.container else { continue }
      for pane in container.panes { stacks += pane.allStacks }
    }
    return stacks
  }
}

package struct EntryLayout: Equatable {
  package let id: NodeID
  package var container: ContainerLayout?

  package init(id: NodeID, container: ContainerLayout? = nil) {
    self.id = id
    self.container = container
  }
}

package struct ContainerLayout: Equatable {
  /// The id of the entry that holds it.
  package let id: NodeID
  package let kind: ContainerKind
  package var selection: NodeID?
  /// A pane goes by the id of its stack.
  package var panes: [StackLayout]

  package init(id: NodeID, kind: ContainerKind, panes: [StackLayout], selection: NodeID?) {
    self.id = id
    self.kind = kind
    self.panes = panes
    self.selection = selection
  }

  /// The selected pane or, where all are in sight, the last that shows anything.
  package var frontPane: StackLayout? {
    kind.showsAllPanes ? panes.last { !$0.entries.isEmpty } : panes.first { $0.id == selection }
  }

  package func shows(_ pane: NodeID) -> Bool { kind.showsAllPanes || pane == selection }
}
