package org.coganh

import android.content.Intent
import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.PointF
import android.graphics.Rect
import android.net.Uri
import android.os.Looper
import android.os.SystemClock
import android.view.MotionEvent
import android.view.View
import android.view.ViewGroup
import android.widget.EditText
import org.coganh.core.Config
import org.coganh.core.Screen
import org.coganh.view.BoardView
import org.junit.rules.ExternalResource
import org.junit.runners.model.FrameworkMethod
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.internal.bytecode.InstrumentationConfiguration
import java.time.Duration

/** Shares one copy of the bindings among Robolectric's class loaders, since the core calls back into only one. */
class PhoneRunner(test: Class<*>) : RobolectricTestRunner(test) {
    override fun createClassLoaderConfig(method: FrameworkMethod): InstrumentationConfiguration =
        InstrumentationConfiguration.Builder(super.createClassLoaderConfig(method))
            .doNotAcquirePackage("org.coganh.core.")
            .doNotAcquirePackage("com.sun.jna.")
            .doNotAcquirePackage("kotlin.")
            .build()
}

class SeededApplication : CoGanhApplication() {
    override fun config(): Config = super.config().copy(seed = 1u, hurried = true)
}

val View.descendants: List<View>
    get() = listOf(this) + List((this as? ViewGroup)?.childCount ?: 0) { child(it).descendants }.flatten()

private fun View.child(index: Int): View = (this as ViewGroup).getChildAt(index)

/** The real activity on the real core, and a finger to use it with. */
class Phone : ExternalResource() {
    private var downMs: Long = 0
    lateinit var controller: ActivityController<MainActivity>
    val activity: MainActivity get() = controller.get()
    val core: Core get() = (RuntimeEnvironment.getApplication() as CoGanhApplication).core
    val views: List<View> get() = activity.window.decorView.descendants.filter { it.isShown }
    val boardView: BoardView get() = views.filterIsInstance<BoardView>().single()

    /** What the activity shows, once the core has answered all that was done to it. */
    val screen: Screen
        get() {
            core.queue.submit { core.app.screen() }.get()
            pass(Duration.ofMillis(20))
            return core.screen!!
        }

    fun launch(intent: Intent = Intent(Intent.ACTION_MAIN)): Screen {
        controller = Robolectric.buildActivity(MainActivity::class.java, intent).setup()
        return screen
    }

    /** Starts as a page in the browser hands a link to the app. */
    fun open(link: String) {
        val intent = Intent(Intent.ACTION_VIEW, Uri.parse("coganh://open?link=${Uri.encode(link)}"))
        intent.addCategory(Intent.CATEGORY_BROWSABLE)
        checkNotNull(RuntimeEnvironment.getApplication().packageManager.resolveActivity(intent, 0))
        launch(intent)
    }

    override fun after() {
        controller.close()
        core.queue.submit { core.app.stop() }.get()
        core.queue.shutdown()
    }

    fun pass(time: Duration): Unit = shadowOf(Looper.getMainLooper()).idleFor(time)

    fun await(wanted: (Screen) -> Boolean): Screen = awaitScreen(::screen, wanted)

    /** Scrolls to each of these actions in turn, and touches it. */
    fun press(vararg actions: String) {
        for (action in actions) {
            await { views.any { view -> view.tag == action } }
            // A sheet slides in.
            pass(Duration.ofMillis(300))
            val view = views.last { it.tag == action }
            touch(listOf(reach(view, 0.5f, 0.5f)))
        }
    }

    fun type(field: String, text: String) {
        await { views.any { view -> view.tag == field } }
        (views.single { it.tag == field } as EditText).append(text)
        screen
    }

    fun tap(point: String): Unit = touch(listOf(place(point)))

    fun drag(from: String, to: String): Unit = touch(listOf(place(from), place(to)))

    fun place(point: String): PointF = screen.board.spot(point).let { reach(boardView, it.x, it.y) }

    /** Brings a place on a view into sight, and tells where it is in the window. */
    fun reach(view: View, x: Float, y: Float): PointF {
        val (left, top) = (x * view.width).toInt() to (y * view.height).toInt()
        view.requestRectangleOnScreen(Rect(left - 8, top - 8, left + 8, top + 8), true)
        val corner = IntArray(2).also(view::getLocationInWindow)
        return PointF(corner[0] + x * view.width, corner[1] + y * view.height)
    }

    /** Puts a finger down at the first place, moves it through the others, and ends with [last]. */
    fun touch(path: List<PointF>, last: Int = MotionEvent.ACTION_UP) {
        finger(MotionEvent.ACTION_DOWN, path.first())
        path.drop(1).forEach { finger(MotionEvent.ACTION_MOVE, it) }
        finger(last, path.last())
        screen
    }

    /** One event of a gesture, with a finger at each of these places. It does not wait for the core. */
    fun finger(action: Int, vararg places: PointF) {
        val nowMs = SystemClock.uptimeMillis()
        if (action == MotionEvent.ACTION_DOWN) downMs = nowMs
        val ids = Array(places.size) { MotionEvent.PointerProperties().apply { id = it } }
        val points = Array(places.size) { MotionEvent.PointerCoords().apply { x = places[it].x } }
        points.zip(places) { point, place -> point.y = place.y }
        val touch = MotionEvent.obtain(downMs, nowMs, action, places.size, ids, points, 0, 0, 1f, 1f, 0, 0, 0, 0)
        activity.dispatchTouchEvent(touch)
        pass(Duration.ofMillis(10))
    }

    fun photo(): Bitmap = with(activity.window.decorView) {
        Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888).also { draw(Canvas(it)) }
    }

    /** Plays until the game is over: Blue well and Red badly, each move made by [move]. */
    fun playOut(move: (from: String, to: String) -> Unit): Screen {
        for (turn in 1..300) {
            val now = await { it.isOver || it.awaitsMove }
            if (now.isOver) return now
            val (from, to) = now.board.advice(if (now.board.position.endsWith("b")) 6 else 1, seed = turn)
            move(from, to)
        }
        throw AssertionError("the game did not end")
    }
}
