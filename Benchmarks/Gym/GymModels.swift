@MainActor final class ScheduleModel {
  let gym: GymSession
  var day = "Mon"
  var classes: [Int] = []
  var failed = false
  private var task: Task<Void, Never>?

  init(_ gym: GymSession) { self.gym = gym }

  func select(_ day: String) {
    self.day = day
    classes = []
    load()
  }

  func load() {
    if gym.fault != .crossed { task?.cancel() }
    failed = false
    task = Task { [day] in
      let result = try? await gym.server.classes(day: day)
      guard !Task.isCancelled else { return }
      if let result { classes = result } else { failed = true }
    }
  }
}

@MainActor final class TrainerModel {
  let gym: GymSession
  var favourite = false
  var confirmed = false
  var inFlight = 0

  init(_ gym: GymSession) { self.gym = gym }

  func toggle() {
    let old = favourite
    favourite.toggle()
    inFlight += 1
    Task { [new = favourite] in
      do {
        try await gym.server.call("favourite")
        confirmed = new
      } catch { if gym.fault == .rollback { favourite = old } }
      inFlight -= 1
      if gym.fault != .rollback, inFlight == 0 { favourite = confirmed }
    }
  }
}

@MainActor final class BookingsModel {
  let gym: GymSession
  let user: String
  var rows: [Int] = []
  var cancelling: Set<Int> = []
  var cancelled: Set<Int> = []

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    self.user = user
  }

  func load() {
    Task {
      if let loaded = try? await gym.server.myBookings(user) {
        rows = loaded
        cancelled.subtract(loaded)
      }
    }
  }

  func cancel(_ id: Int) {
    guard let index = rows.firstIndex(of: id), cancelling.insert(id).inserted else { return }
    Task {
      defer { cancelling.remove(id) }
      guard (try? await gym.server.cancel(id, user: user)) != nil else { return }
      cancelled.insert(id)
      if gym.fault == .cancelIndex {
        if index < rows.count { rows.remove(at: index) }
      } else {
        rows.removeAll { $0 == id }
      }
    }
  }
}

@MainActor final class HistoryModel {
  let gym: GymSession
  var rows: [Int] = []
  var page = 0
  var isLoading = false
  private var generation = 0

  init(_ gym: GymSession) { self.gym = gym }

  func refresh() {
    generation += 1
    fetch(1)
  }

  func more() { if !isLoading, page == 1 { fetch(2) } }

  private func fetch(_ next: Int) {
    isLoading = true
    Task { [started = generation] in
      let result = try? await gym.server.history(page: next)
      guard started == generation || gym.fault == .pageRefresh else { return }
      guard let result else {
        if !(gym.fault == .spinner && next == 2) { isLoading = false }
        return
      }
      rows = next == 1 ? result : rows + result
      page = next
      isLoading = false
    }
  }
}

@MainActor final class WorkoutModel {
  var sets: [Int] = []
  var owner: String
  var resting = false

  init(owner: String) { self.owner = owner }
}

@MainActor final class AccountModel {
  let gym: GymSession

  init(_ gym: GymSession) { self.gym = gym }

  func load() {
    guard let user = gym.user, gym.profileName == nil else { return }
    Task { [gym, session = gym.session] in
      guard let name = try? await gym.server.profile(user) else { return }
      if session == gym.session || gym.fault == .lateProfile { gym.profileName = name }
    }
  }
}

@MainActor final class PassModel {
  let gym: GymSession
  let user: String
  var strikes = 0
  var locked = false
  var recent: [Bool] = []
  var stopped = false
  var onChange: (@MainActor () -> Void)?
  private var started = false
  private var timer: Task<Void, Never>?

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    self.user = user
  }

  func start() {
    guard !started else { return }
    started = true
    if gym.fault == .leak { onChange = { _ = self.locked } }
    fetch()
  }

  func stop() {
    stopped = true
    timer?.cancel()
  }

  private func fetch() {
    guard !stopped || gym.fault == .pollAfter else { return }
    Task {
      let ok = (try? await gym.server.pass(user)) != nil
      recent = (recent + [ok]).suffix(3)
      if !ok { strikes += 1 } else if gym.fault != .strikes { strikes = 0 }
      if strikes >= 3 {
        locked = true
        return
      }
      guard !stopped || gym.fault == .pollAfter else { return }
      timer = Task { if (try? await gym.server.sleep(30)) != nil { fetch() } }
    }
  }
}

@MainActor final class WaiverModel { var stuck = false }
@MainActor final class TextModel { var text = "" }
