package org.coganh

import android.graphics.Bitmap
import android.graphics.Rect
import android.view.View
import android.widget.EditText
import android.widget.HorizontalScrollView
import android.widget.ScrollView
import android.widget.TextView
import org.coganh.core.Screen
import org.coganh.view.Panel
import org.coganh.view.PictureView
import org.junit.Assert.assertEquals
import org.junit.rules.TestWatcher
import org.junit.runner.Description
import java.io.File
import java.time.Duration

/**
 * Writes a screenshot of each screen that it looks at. It fails the test if a text or picture is not drawn, a text is
 * cut off, or a control is small or nameless.
 */
class Inspector(private val phone: Phone) : TestWatcher() {
    val seen: MutableSet<String> = mutableSetOf()
    val faults: MutableSet<String> = mutableSetOf()
    private lateinit var album: String

    override fun starting(description: Description) {
        album = description.methodName
    }

    override fun succeeded(description: Description): Unit = assertEquals("", faults.joinToString("\n"))

    fun look(name: String = phone.screen.id, after: Duration = Duration.ofMillis(1500)): Screen {
        seen += name
        phone.pass(after)
        val bitmap = phone.photo()
        val folder = File(System.getProperty("coganh.screenshots"), album).apply { mkdirs() }
        File(folder, "$name.png").outputStream().use { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it) }
        for (view in phone.views) fault(view)?.let { faults += "$name: ${words(view)} $it" }
        for (view in undrawn(bitmap)) faults += "$name: ${words(view)} is not drawn"
        return phone.screen
    }

    /** The texts and pictures in full sight on the top panel whose place in the [photo] is all of one colour. */
    fun undrawn(photo: Bitmap): List<View> = phone.views.last { it is Panel }.descendants.filter { view ->
        val place = Rect()
        val inSight = view.isShown && view.getGlobalVisibleRect(place) &&
            place.width() == view.width && place.height() == view.height
        val hasContent = view is PictureView || (view is TextView && view.text.isNotBlank())
        if (!inSight || !hasContent) return@filter false
        val pixels = IntArray(view.width * view.height)
        photo.getPixels(pixels, 0, view.width, place.left, place.top, view.width, view.height)
        pixels.all { it == pixels[0] }
    }

    fun words(view: View): String =
        view.descendants.joinToString("") { it.contentDescription ?: (it as? TextView)?.text ?: "" }

    private fun fault(view: View): String? {
        val parent = view.parent as? View ?: return null
        val least = 48 * view.resources.displayMetrics.density
        val scrolls = parent is ScrollView || parent is HorizontalScrollView
        return when {
            !scrolls && (view.left < 0 || view.top < 0 || view.right > parent.width || view.bottom > parent.height) ->
                "sticks out"

            view.isClickable && (view.width < least || view.height < least) -> "is too small to touch"

            view is EditText -> "has no label".takeIf { phone.views.none { it.labelFor == view.id } }

            view.isClickable && view.isImportantForAccessibility && words(view).isBlank() -> "has no name"

            view is TextView -> textFault(view)

            else -> null
        }
    }

    private fun textFault(view: TextView): String? {
        val layout = view.layout ?: return null
        val breaks = (1 until layout.lineCount).map(layout::getLineStart).filter { it < view.length() }
        return when {
            layout.height > view.height - view.compoundPaddingTop - view.compoundPaddingBottom -> "is cut off"
            layout.getEllipsisCount(0) > 0 -> "is shortened"
            breaks.any { view.text[it - 1].isLetter() && view.text[it].isLetter() } -> "has a broken word"
            else -> null
        }
    }
}
