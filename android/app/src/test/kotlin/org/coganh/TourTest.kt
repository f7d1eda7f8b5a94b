package org.coganh

import android.graphics.Rect
import android.util.TypedValue
import android.widget.ScrollView
import org.coganh.core.Block
import org.coganh.core.boardLayout
import org.coganh.view.BoardView
import org.coganh.view.Panel
import org.coganh.view.PlayerView
import org.coganh.view.ScreenView
import org.coganh.view.StatusView
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.annotation.Config
import java.time.Duration

/** Plays a game, and follows rows and buttons to every other screen, on each kind of device. */
@RunWith(PhoneRunner::class)
class TourTest {
    @get:Rule val phone: Phone = Phone()

    @get:Rule val inspector: Inspector = Inspector(phone)
    private val seen: Set<String> get() = inspector.seen

    @Test
    @Config(qualifiers = "+w320dp-h568dp")
    fun small(): Unit = tour()

    @Test
    @Config(qualifiers = "+w412dp-h892dp")
    fun large(): Unit = tour()

    @Test
    @Config(qualifiers = "+w740dp-h360dp-land")
    fun landscape(): Unit = tour()

    @Test
    @Config(qualifiers = "+w1280dp-h800dp-land-mdpi")
    fun tablet(): Unit = tour()

    @Test
    @Config(qualifiers = "+night")
    fun dark(): Unit = tour()

    @Test
    @Config(qualifiers = "+vi")
    fun vietnamese(): Unit = tour()

    @Test
    @Config(sdk = [26])
    fun oldest(): Unit = tour()

    @Test
    @Config(fontScale = 2f)
    fun doubleFont(): Unit = tour()

    @Test fun noticesContentThatIsNotDrawn() {
        phone.launch()
        phone.views.single { it is ScrollView }.alpha = 0f
        assertTrue("Two players" in inspector.undrawn(phone.photo()).map(inspector::words))
    }

    private fun tour() {
        phone.launch()
        inspector.look("welcome")
        phone.press("play-computer")
        inspector.look()
        phone.press("start")
        inspector.look("greeting")
        phone.drag("a1", "b2")
        phone.press("menu", "resign", "resign-blue")
        inspector.look("card")
        phone.press(Panel.EXIT, "two-players", "face-to-face", "clock-5")
        inspector.look()
        phone.press("start")
        for ((from, to) in listOf("a2" to "a3", "c4" to "c3")) phone.drag(from, to)
        phone.tap("a3")
        inspector.look()
        checkLayout()
        phone.tap("b4")
        inspector.look("game-ganh", after = Duration.ofMillis(260))
        phone.press("menu")
        inspector.look("game-menu")
        phone.press("resign", "resign-red")
        inspector.look("game-over")
        phone.press("review")
        inspector.look()
        phone.press(Panel.EXIT, "rematch")
        phone.drag("a2", "a3")
        phone.press(Panel.EXIT)
        explore()
        assertTrue("$seen", seen.containsAll(listOf("home", "settings", "rules", "about", "paste", "lesson", "editor")))
    }

    /** The board is as large as the core says, and the core has left room for all down to the status. */
    private fun checkLayout() {
        val layout = phone.views.filterIsInstance<ScreenView>().single().run {
            val metrics = resources.displayMetrics
            val textScale = TypedValue.applyDimension(TypedValue.COMPLEX_UNIT_SP, 16f, metrics) / 16 / metrics.density
            boardLayout(width / metrics.density, height / metrics.density, textScale)
        }
        assertEquals(layout.board, phone.boardView.width / phone.boardView.resources.displayMetrics.density, 0.5f)
        for (view in phone.views.filter { it is BoardView || it is PlayerView || it is StatusView }) {
            val seen = Rect().also(view::getGlobalVisibleRect)
            if (seen.height() < view.height) inspector.faults += "game: ${inspector.words(view)} is out of sight"
        }
    }

    /** Looks at this screen, and at each new one that its first few rows and its title bar lead to. */
    private fun explore() {
        val here = inspector.look()
        val rows = here.blocks.filterIsInstance<Block.Row>().mapNotNull { it.row.action }
        for (action in (rows.take(if (here.depth == 0u) rows.size else 4) + here.titleActions.map { it.id })) {
            if (phone.views.none { it.tag == action }) continue
            phone.press(action)
            val there = phone.screen
            if (there.depth > here.depth && there.id !in seen) explore()
            if (phone.screen.sheet != null && "${here.id}-sheet" !in seen) inspector.look("${here.id}-sheet")
            while (phone.screen.run { sheet != null || depth > here.depth }) phone.press(Panel.EXIT)
        }
    }
}
