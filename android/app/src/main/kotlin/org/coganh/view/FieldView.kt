package org.coganh.view

import android.content.ClipboardManager
import android.graphics.Typeface
import android.text.InputType
import android.view.Gravity
import android.view.KeyEvent
import android.view.inputmethod.EditorInfo
import android.widget.EditText
import android.widget.LinearLayout
import android.widget.TextView
import org.coganh.core.Event
import org.coganh.core.FieldKind
import org.coganh.core.TextInput

class FieldView(look: Look) : Part<TextInput>(look, VERTICAL, gap = 4) {
    private var input: TextInput? = null
    private val top: LinearLayout = add(LinearLayout(context), MATCH)
    private val title: TextView = top.add(label(14f, MEDIUM), 0, weight = 1f)
    private val paste: Tile = top.add(Tile(look))
    private val box: EditText = add(Box(), MATCH)
    private val fault: TextView = add(label(14f), MATCH)

    init {
        top.gravity = Gravity.CENTER_VERTICAL
        top.isBaselineAligned = false
        title.pad(sides = 0, ends = 4)
        box.id = generateViewId()
        title.labelFor = box.id
        box.isSaveEnabled = false
        box.importantForAutofill = IMPORTANT_FOR_AUTOFILL_NO
        box.minimumHeight = look.dp(48)
        box.setOnEditorActionListener { _, _, key ->
            if (key?.action != KeyEvent.ACTION_UP) input?.submit?.let { look.send(Event.Press(it)) }
            false
        }
    }

    override fun update(value: TextInput) {
        if (value.id != input?.id) startAfresh(value)
        input = value
        title.write(value.label, palette.quiet)
        fault.write(value.error, palette.warning)
        paste.visibility = if (value.paste == null) GONE else VISIBLE
        paste.show(Face("paste-${value.id}", palette.accent, value.paste))
        paste.setOnClickListener { clipboardText()?.let(::fill) }
        box.tag = value.id
        box.hint = value.placeholder
        box.setTextColor(argb(palette.text))
        box.setHintTextColor(argb(palette.quiet))
        box.background = look.card(palette.card, if (value.error == null) look.edge else Outline(palette.warning))
        box.pad(sides = 16, ends = 12)
    }

    private fun startAfresh(value: TextInput) {
        input = null
        val variation = when (value.kind) {
            null -> InputType.TYPE_TEXT_FLAG_CAP_SENTENCES
            FieldKind.NAME -> InputType.TYPE_TEXT_VARIATION_PERSON_NAME or InputType.TYPE_TEXT_FLAG_CAP_WORDS
            FieldKind.ROOM_CODE -> AS_TYPED or InputType.TYPE_TEXT_FLAG_CAP_CHARACTERS
            FieldKind.ADDRESS, FieldKind.NOTATION -> AS_TYPED
        }
        val lines = if (value.multiline) InputType.TYPE_TEXT_FLAG_MULTI_LINE else 0
        val latin = if (variation and AS_TYPED == AS_TYPED) EditorInfo.IME_FLAG_FORCE_ASCII else 0
        box.imeOptions = EditorInfo.IME_ACTION_DONE or EditorInfo.IME_FLAG_NO_FULLSCREEN or latin
        box.inputType = InputType.TYPE_CLASS_TEXT or variation or lines
        // A password's type brings a wide font with it.
        box.typeface = Typeface.DEFAULT
        box.minLines = if (value.multiline) 4 else 1
        box.maxLines = if (value.multiline) 8 else 1
        box.gravity = if (value.multiline) Gravity.TOP else Gravity.CENTER_VERTICAL
        fill(value.text)
    }

    private fun fill(text: String) {
        box.setText(text)
        box.setSelection(box.length())
    }

    private fun clipboardText(): String? =
        context.getSystemService(ClipboardManager::class.java)?.primaryClip?.getItemAt(0)?.text?.toString()

    private inner class Box : EditText(context) {
        override fun onTextChanged(text: CharSequence, start: Int, removed: Int, added: Int) {
            input?.let { look.send(Event.Edit(it.id, text.toString())) }
        }
    }

    private companion object {
        /** Keyboards may compose letters, as Telex does, in any text but a password: even in a web address. */
        const val AS_TYPED: Int =
            InputType.TYPE_TEXT_VARIATION_VISIBLE_PASSWORD or InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS
    }
}
