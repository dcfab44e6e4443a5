import Foundation
import UsherTesting

/// A fault that can be planted in the gym app, one at a time.
enum GymFault: String, CaseIterable {
  /// A late reply for the old day overwrites the new day's classes.
  case crossed
  /// A profile reply after sign-out fills the next user's cache.
  case lateProfile
  /// The dialog's Retry makes a new idempotency key.
  case retryKey
  /// The hold's timer is not stopped while Claim is in flight, and releases a claimed spot.
  case holdTimer
  /// With pounds on, a workout of three or more sets is saved unconverted.
  case poundsThird
  /// The pass's model and its callback hold each other.
  case leak
  /// The waiver has no way on if accepting fails.
  case deadEnd
  /// A failed second page leaves isLoading set.
  case spinner
  /// A favourite is turned on and off, both calls fail, and it is rolled back to on.
  case rollback
  /// Page 2 comes after a refresh and a new page 2, so rows repeat.
  case pageRefresh
  /// A link books on a frozen membership.
  case frozenLink
  /// The autosaved draft survives an expiry (not a sign-out), and the next user gets it.
  case expiryDraft
  /// The pass's failure count is not reset by a success, so any three failures lock it.
  case strikes
  /// The pass's poll restarts if the reply comes after leaving, and outlives the session.
  case pollAfter
  /// With pounds on and the rest timer off, the last of five or more sets is lost.
  case fifthSet
  /// A freeze lands while the booking is being confirmed.
  case freezeRace
  /// A cancel reply removes by a stale index.
  case cancelIndex
}

private struct Offline: Error {}

@MainActor final class GymServer {
  let world: TestWorld
  var bookings: [String: [Int]] = ["Ana": [101, 102], "Bo": []]
  var keys: Set<UUID> = []
  var chargesForAttempt = 0
  var spots: Set<String> = []
  var releasedClaimed = false
  var frozen: Set<String> = []
  var bookedWhileFrozen = false
  var waived: Set<String> = ["Ana"]
  var lastWorkout: [Int]?
  var unauthorisedCalls = 0
  var liveUser: String?

  init(_ world: TestWorld) { self.world = world }

  func call(_ name: String) async throws { try await world.reply(name, orThrow: Offline()) }

  func sleep(_ seconds: Int) async throws { try await world.clock.sleep(for: .seconds(seconds)) }

  func classes(day: String) async throws -> [Int] {
    try await call("classes")
    return day == "Mon" ? [1] : [2]
  }

  func profile(_ user: String) async throws -> String {
    try await call("profile")
    return user
  }

  func book(_ id: Int, user: String, key: UUID) async throws {
    if keys.insert(key).inserted {
      chargesForAttempt += 1
      if frozen.contains(user) { bookedWhileFrozen = true }
      if !bookings[user, default: []].contains(id) { bookings[user, default: []].append(id) }
    }
    try await call("book")
  }

  func myBookings(_ user: String) async throws -> [Int] {
    try await call("bookings")
    return bookings[user, default: []]
  }

  func cancel(_ id: Int, user: String) async throws {
    try await call("cancel")
    bookings[user, default: []].removeAll { $0 == id }
  }

  func claim(_ user: String) async throws {
    spots.insert(user)
    try await call("claim")
  }

  func release(_ user: String) { if spots.remove(user) != nil { releasedClaimed = true } }

  func history(page: Int) async throws -> [Int] {
    try await call("history")
    return [page * 10, page * 10 + 1]
  }

  func pass(_ user: String) async throws {
    if liveUser != user { unauthorisedCalls += 1 }
    try await call("pass")
  }
}

@MainActor final class GymPreferences {
  var pounds = false
  var restTimer = true
  var reminders = false
  var darkMode = false
}

@MainActor final class GymSession {
  let server: GymServer
  let fault: GymFault?
  let preferences = GymPreferences()
  var user: String? { didSet { server.liveUser = user } }
  var session = 0
  var profileName: String?
  var draft: (owner: String, sets: [Int])?
  var typedKilos: [Int]?

  init(_ world: TestWorld, _ fault: GymFault?) {
    server = GymServer(world)
    self.fault = fault
  }
}
