import Usher

struct Welcome: Screen { enum Action: CaseIterable { case signIn, about } }
struct About: Screen {}
struct SignInForm: Screen { enum Action: CaseIterable { case ana, bo, forgot } }
struct Forgot: Screen { enum Action: CaseIterable { case send } }
struct MailSent: Screen {}
struct Waiver: Screen {
  enum Action { case accept, decline }
  let model: WaiverModel
  var sampleActions: [SampleAction<Action>] {
    model.stuck ? [] : [SampleAction("accept", .accept), SampleAction("decline", .decline)]
  }
}

struct Schedule: Screen {
  typealias Action = Int
  let model: ScheduleModel
  var sampleActions: [SampleAction<Int>] { model.classes.map { SampleAction("Class \($0)", $0) } }
}

struct ClassDetail: Screen {
  enum Action: CaseIterable { case book, trainer, waitlist }
  let id: Int
  var screenName: String { "Class(\(id))" }
}

struct Trainer: Screen { let model: TrainerModel }
struct Confirm: Screen { enum Action: CaseIterable { case confirm, terms } }
struct Terms: Screen {}
struct Booked: Screen { enum Action: CaseIterable { case done } }
struct Hold: Screen { enum Action: CaseIterable { case claim } }
struct FrozenNotice: Screen {}
struct Bookings: Screen {
  typealias Action = Int
  let model: BookingsModel
  var sampleActions: [SampleAction<Int>] { model.rows.map { SampleAction("Booking \($0)", $0) } }
}

struct BookingDetail: Screen { enum Action: CaseIterable { case cancel, directions } }
struct Directions: Screen {}
struct History: Screen {
  enum Action: CaseIterable { case new }
  let model: HistoryModel
}

struct Editor: Screen {
  enum Action: CaseIterable { case addSet, save }
  let model: WorkoutModel
}

struct Exercises: Screen { enum Action: CaseIterable { case squat } }
struct Summary: Screen { enum Action: CaseIterable { case done } }
struct Account: Screen {
  enum Action: CaseIterable { case settings, membership, pass, feedback, signOut }
  let model: AccountModel
}

struct Settings: Screen {
  enum Action: CaseIterable { case pounds, restTimer, reminders, darkMode }
}

struct Membership: Screen { enum Action: CaseIterable { case freezeOrThaw } }
struct Pass: Screen { let model: PassModel }
struct Feedback: Screen {
  enum Action: CaseIterable { case send }
  let model: TextModel
}
