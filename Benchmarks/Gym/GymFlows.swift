import Foundation
import Usher
import UsherTesting

enum GymRoute: Codable, Equatable {
  case detail(id: Int)
  case book(id: Int)
}

@MainActor private func yesNo(_ title: String, _ yes: String) -> Dialog<Bool> {
  Dialog(title, buttons: [DialogButton(yes, true), .cancel("No")])
}

final class SignInFlow: Coordinator {
  let router = Router<String>()
  let gym: GymSession

  init(_ gym: GymSession) { self.gym = gym }

  func start() {
    router.push(Welcome()) { [self] action in
      if action == .about { router.push(About()) } else { form() }
    }
  }

  func form() {
    router.push(SignInForm()) { [self] action in
      if action == .forgot { return forgot() }
      let user = action == .ana ? "Ana" : "Bo"
      do { try await router.blockLeaving { try await gym.server.call("signIn") } } catch {
        if !Task.isCancelled {
          router.present(Dialog("Sign-in failed", buttons: [DialogButton("OK")]))
        }
        return
      }
      guard !Task.isCancelled else { return }
      if gym.server.waived.contains(user) { router.finish(user) } else { waiver(user) }
    }
  }

  func forgot() { router.push(Forgot()) { [router] _ in router.push(MailSent()) } }

  func waiver(_ user: String) {
    let model = WaiverModel()
    router.present(Waiver(model: model), style: .fullScreen.notDismissible) { [self] action in
      if action == .decline {
        router.dismiss()
        return
      }
      let ok = (try? await gym.server.call("waiver")) != nil
      guard !Task.isCancelled else { return }
      if ok {
        gym.server.waived.insert(user)
        router.finish(user)
      } else if gym.fault == .deadEnd {
        model.stuck = true
      }
    }
  }
}

final class BookFlow: Coordinator {
  let router = Router<Void>()
  let gym: GymSession
  let user: String
  let id: Int
  var key = UUID()

  init(_ gym: GymSession, _ user: String, _ id: Int) {
    self.gym = gym
    self.user = user
    self.id = id
  }

  func start() {
    gym.server.chargesForAttempt = 0
    router.push(Confirm()) { [self] action in
      if action == .terms {
        router.push(Terms())
        return
      }
      while true {
        if gym.fault != .freezeRace, gym.fault != .frozenLink, gym.server.frozen.contains(user) {
          router.push(FrozenNotice())
          return
        }
        let ok =
          (try? await router.blockLeaving { try await gym.server.book(id, user: user, key: key) })
          != nil
        guard !Task.isCancelled else { return }
        if ok { return done() }
        guard await router.present(yesNo("Booking failed", "Retry")).outcome.value == true else {
          return
        }
        if gym.fault == .retryKey { key = UUID() }
      }
    }
  }

  func done() { router.replace(with: Booked()) { [router] _ in router.finish() } }
}

final class HoldFlow: Coordinator {
  let router = Router<Void>()
  let gym: GymSession
  let user: String
  var claiming = false

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    self.user = user
  }

  func start() {
    gym.server.spots.remove(user)
    router.task { [self] in
      guard (try? await gym.server.sleep(120)) != nil, !Task.isCancelled, !claiming else { return }
      gym.server.release(user)
      router.cancel()
    }
    router.push(Hold()) { [self] _ in
      if gym.fault != .holdTimer { claiming = true }
      let ok = (try? await gym.server.claim(user)) != nil
      claiming = true
      if ok, !Task.isCancelled { router.finish() }
    }
  }
}

final class ClassesFlow: Coordinator {
  let router = Router<Never>()
  let gym: GymSession
  let user: String

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    self.user = user
  }

  func start() {
    router.routes(GymRoute.self) { [self] route in
      switch route {
      case .detail(let id): detail(id)
      case .book(let id): book(id, checks: gym.fault != .frozenLink)
      }
    }
    router.push(Schedule(model: ScheduleModel(gym))) { [router] id in
      router.show(GymRoute.detail(id: id))
    }
  }

  func book(_ id: Int, checks: Bool) {
    if checks, gym.server.frozen.contains(user) {
      router.push(FrozenNotice())
    } else {
      router.present(child: BookFlow(gym, user, id))
    }
  }

  func detail(_ id: Int) {
    router.push(ClassDetail(id: id)) { [self] action in
      switch action {
      case .book: book(id, checks: true)
      case .trainer: router.push(Trainer(model: TrainerModel(gym)))
      case .waitlist: router.present(child: HoldFlow(gym, user))
      }
    }
  }
}

final class BookingsFlow: Coordinator {
  let router = Router<Never>()
  let model: BookingsModel

  init(_ gym: GymSession, _ user: String) { model = BookingsModel(gym, user) }

  func start() {
    router.push(Bookings(model: model)) { [self] id in
      router.push(BookingDetail()) { [self] action in
        if action == .directions {
          router.push(Directions())
          return
        }
        router.present(yesNo("Cancel booking?", "Yes")).onEnd { [self] outcome in
          if outcome.value == true {
            model.cancel(id)
            router.popToFirst()
          }
        }
      }
    }
  }
}

final class WorkoutFlow: Coordinator {
  let router = Router<Void>()
  let gym: GymSession
  let model: WorkoutModel

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    model = WorkoutModel(owner: gym.draft?.owner ?? user)
    model.sets = gym.draft?.sets ?? []
  }

  func start() {
    router.confirmLeaving(
      when: { [model] in !model.sets.isEmpty }, ask: yesNo("Discard workout?", "Discard"))
    router.push(Editor(model: model)) { [self] action in
      if action == .addSet { return pick() }
      guard !model.sets.isEmpty else { return }
      let kilos = model.sets.map { gym.preferences.pounds ? $0 * 45 / 100 : $0 }
      var sent = kilos
      if gym.fault == .poundsThird, model.sets.count >= 3 { sent = model.sets }
      if gym.fault == .fifthSet, gym.preferences.pounds, !gym.preferences.restTimer, sent.count >= 5
      {
        sent.removeLast()
      }
      gym.typedKilos = kilos
      gym.server.lastWorkout = sent
      let ok = (try? await router.blockLeaving { try await gym.server.call("saveWorkout") }) != nil
      guard ok, !Task.isCancelled else { return }
      model.sets = []
      gym.draft = nil
      summary()
    }
  }

  func summary() { router.replace(with: Summary()) { [router] _ in router.finish() } }

  func pick() {
    router.push(Exercises()) { [self] _ in
      model.sets.append(100)
      model.resting = gym.preferences.restTimer
      gym.draft = (model.owner, model.sets)
      router.pop()
    }
  }
}

final class TrainFlow: Coordinator {
  let router = Router<Never>()
  let gym: GymSession
  let user: String

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    self.user = user
  }

  func start() {
    router.push(History(model: HistoryModel(gym))) { [self] _ in
      router.present(child: WorkoutFlow(gym, user)) { [gym] outcome in
        if outcome.reason == .user { gym.draft = nil }
      }
    }
  }
}

final class AccountFlow: Coordinator {
  let router = Router<Void>()
  let gym: GymSession
  let user: String

  init(_ gym: GymSession, _ user: String) {
    self.gym = gym
    self.user = user
  }

  func start() {
    router.push(Account(model: AccountModel(gym))) { [self] action in
      switch action {
      case .settings:
        router.push(Settings()) { [preferences = gym.preferences] action in
          switch action {
          case .pounds: preferences.pounds.toggle()
          case .restTimer: preferences.restTimer.toggle()
          case .reminders: preferences.reminders.toggle()
          case .darkMode: preferences.darkMode.toggle()
          }
        }
      case .membership:
        router.push(Membership()) { [self] _ in
          let ok = (try? await gym.server.call("freeze")) != nil
          if ok, !Task.isCancelled { gym.server.frozen.formSymmetricDifference([user]) }
        }
      case .pass:
        let model = PassModel(gym, user)
        router.push(Pass(model: model)).onEnd { _ in model.stop() }
      case .feedback:
        let model = TextModel()
        router.push(Feedback(model: model)) { [router] _ in router.pop() }
          .confirmLeaving(when: { !model.text.isEmpty }, ask: yesNo("Discard feedback?", "Discard"))
      case .signOut:
        router.present(yesNo("Sign out?", "Yes")).onEnd { [router] outcome in
          if outcome.value == true { router.finish() }
        }
      }
    }
  }
}

final class GymApp: Coordinator {
  let router = Router<Never>()
  let gym: GymSession

  init(_ world: TestWorld, _ fault: GymFault?) { gym = GymSession(world, fault) }

  func start() {
    router.links(
      LinkTable<GymRoute>(
        schemes: ["gym"],
        patterns: [
          LinkPattern("/class/:id", GymRoute.detail), LinkPattern("/book/:id", GymRoute.book),
        ]))
    router.holdRoutes(while: { [gym] in gym.user == nil })
    signIn()
  }

  func expire() { if gym.user != nil { signOut(expired: true) } }

  func signOut(expired: Bool) {
    gym.user = nil
    gym.session += 1
    gym.profileName = nil
    if !(expired && gym.fault == .expiryDraft) { gym.draft = nil }
    signIn()
  }

  func signIn() {
    router.replace(withChild: SignInFlow(gym)) { [self] outcome in
      guard let user = outcome.value else { return }
      gym.user = user
      router.replace(
        withChild: TabCoordinator([
          TabItem("Classes", child: ClassesFlow(gym, user)),
          TabItem("Booked", child: BookingsFlow(gym, user)),
          TabItem("Train", child: TrainFlow(gym, user)),
          TabItem(
            "Me", child: AccountFlow(gym, user),
            onEnd: { [self] outcome in if outcome.isFinished { signOut(expired: false) } }),
        ]))
    }
  }
}
