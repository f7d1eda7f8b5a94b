import CoGanhCore
import CoGanhKit
import SwiftUI

struct FieldView: View {
    let model: AppModel
    let field: TextInput
    /// The core's copy may lag behind the typing.
    @State private var typed: String?

    var body: some View {
        Labelled(colors: model.colors, label: field.label) {
            HStack(spacing: 8) {
                textField
                if let label = field.paste { pasteButton.accessibilityLabel(label) }
            }
            if let error = field.error {
                Text(error).font(.footnote).foregroundStyle(model.colors.warning)
            }
        }
    }

    private var textField: some View {
        // An address too gets the ASCII keyboard: the one for URLs keeps the player's input method.
        let (keyboard, capitals): (UIKeyboardType, TextInputAutocapitalization) =
            switch field.kind {
            case .name: (.default, .words)
            case .roomCode: (.asciiCapable, .characters)
            case .address, .notation: (.asciiCapable, .never)
            case nil: (.default, .sentences)
            }
        return TextField(
            field.label, text: Binding(get: { typed ?? field.text }, set: { edit($0) }),
            prompt: Text(field.placeholder), axis: field.multiline ? .vertical : .horizontal
        )
        .lineLimit(field.multiline ? 4...10 : 1...1)
        .keyboardType(keyboard)
        .textInputAutocapitalization(capitals)
        .autocorrectionDisabled()
        .submitLabel(field.submit == nil ? .return : .go)
        .onSubmit { if let submit = field.submit { model.press(submit) } }
        .rowPadding()
        .card(model.colors.card, outline: model.colors.line.opacity(0.3))
        .accessibilityLabel(field.label)
    }

    /// The system's own button, which alone may paste without asking. Its words would be in the
    /// system's language and not the app's, so it has only its icon.
    private var pasteButton: some View {
        // SwiftUI does not promise this call the main actor.
        PasteButton(payloadType: String.self) { @Sendable texts in
            Task { @MainActor in edit(texts.joined(separator: "\n")) }
        }
        .labelStyle(.iconOnly)
        .foregroundStyle(model.colors.card)
    }

    private func edit(_ text: String) {
        // A field also sets its text when it gains or loses the focus.
        guard text != typed ?? field.text else { return }
        typed = text
        model.send(.edit(id: field.id, text: text))
    }
}
