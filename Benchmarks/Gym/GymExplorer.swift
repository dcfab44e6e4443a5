import Usher
import UsherTesting

@MainActor func makeGymExplorer(_ fault: GymFault?) -> Explorer<GymApp> {
  var explorer = Explorer { world in GymApp(world, fault) }
  explorer.links = ["gym://class/1", "gym://book/2"]
  explorer.expectedScreens = ["Booked", "Summary", "FrozenNotice", "Waiver", "Directions"]
  explorer.onAppear(Schedule.self) { $0.model.load() }
  explorer.onAppear(Bookings.self) { $0.model.load() }
  explorer.onAppear(History.self) { $0.model.refresh() }
  explorer.onAppear(Account.self) { $0.model.load() }
  explorer.onAppear(Pass.self) { $0.model.start() }
  explorer.move("pick Mon", on: Schedule.self) { $0.model.select("Mon") }
  explorer.move("pick Tue", on: Schedule.self) { $0.model.select("Tue") }
  explorer.move("favourite", on: Trainer.self) { $0.model.toggle() }
  explorer.move("pull to refresh", on: History.self) { $0.model.refresh() }
  explorer.move("scroll to end", on: History.self) { $0.model.more() }
  explorer.move("type", on: Feedback.self) { $0.model.text = "Cold showers" }
  explorer.event("expire") { $0.expire() }
  explorer.require("Classes are of the day") { state in
    guard let model = state.screen(Schedule.self)?.model else { return true }
    return model.classes.isEmpty || model.classes == (model.day == "Mon" ? [1] : [2])
  }
  explorer.require("Profile is the user's") { state in
    guard let gym = state.root?.gym, let user = gym.user, let name = gym.profileName else {
      return true
    }
    return name == user
  }
  explorer.require("One credit per booking") { ($0.root?.gym.server.chargesForAttempt ?? 0) <= 1 }
  explorer.require("A claimed spot is kept") { $0.root?.gym.server.releasedClaimed != true }
  explorer.require("Saved workout is as typed") {
    $0.root?.gym.typedKilos == $0.root?.gym.server.lastWorkout
  }
  explorer.require("Spinner means loading") { state in
    state.screen(History.self)?.model.isLoading != true || state.pending.contains("history")
  }
  explorer.require("Favourite settles on the server's value") { state in
    guard let model = state.screen(Trainer.self)?.model, model.inFlight == 0 else { return true }
    return model.favourite == model.confirmed
  }
  explorer.require("No duplicate history") { state in
    guard let rows = state.screen(History.self)?.model.rows else { return true }
    return Set(rows).count == rows.count
  }
  explorer.require("No booking while frozen") { $0.root?.gym.server.bookedWhileFrozen != true }
  explorer.require("Draft is the user's") { state in
    state.screen(Editor.self).map { $0.model.owner == state.root?.gym.user } ?? true
  }
  explorer.require("Pass locks only after three failures in a row") { state in
    guard let model = state.screen(Pass.self)?.model, model.locked else { return true }
    return model.recent == [false, false, false]
  }
  explorer.require("No call for a signed-out user") {
    ($0.root?.gym.server.unauthorisedCalls ?? 0) == 0
  }
  explorer.require("Cancelled bookings are not listed") { state in
    guard let model = state.screen(Bookings.self)?.model else { return true }
    return model.cancelled.isDisjoint(with: model.rows)
  }
  return explorer
}

extension GymFault {
  /// Words that a finding must have.
  var sign: String {
    switch self {
    case .crossed: "Classes are of the day"
    case .lateProfile: "Profile is"
    case .retryKey: "One credit"
    case .holdTimer: "A claimed spot"
    case .poundsThird, .fifthSet: "Saved workout"
    case .leak: "PassModel has ended"
    case .deadEnd: "From Waiver"
    case .spinner: "Spinner means"
    case .rollback: "Favourite settles"
    case .pageRefresh: "No duplicate"
    case .frozenLink, .freezeRace: "No booking while frozen"
    case .expiryDraft: "Draft is"
    case .strikes: "Pass locks"
    case .pollAfter: "No call for"
    case .cancelIndex: "Cancelled bookings"
    }
  }
}
