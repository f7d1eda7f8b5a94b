package org.coganh

import android.app.Activity
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.media.AudioManager
import android.net.Uri
import android.os.Build.VERSION.SDK_INT
import android.os.Bundle
import android.view.HapticFeedbackConstants
import org.coganh.core.Effect
import org.coganh.core.Event
import org.coganh.core.Haptic
import org.coganh.core.Screen
import org.coganh.core.Shell
import org.coganh.core.Theme
import org.coganh.view.Look
import org.coganh.view.ScreenView
import kotlin.concurrent.thread

/** The app's one activity. It keeps nothing: it shows the core's screen, and reports what the player does. */
class MainActivity :
    Activity(),
    Shell {
    private val core: Core get() = (application as CoGanhApplication).core
    private val look: Look by lazy { Look(this, core) }
    private val view: ScreenView by lazy { ScreenView(look, window) }
    private val documents: Documents by lazy { Documents(this, core::send) }
    private val gesture: Api33? by lazy { if (SDK_INT >= 33) Api33(this) { core.send(Event.Back) } else null }
    private var takesBack: Boolean = false
    private var chosenTheme: Theme? = null

    override fun onCreate(saved: Bundle?) {
        super.onCreate(saved)
        volumeControlStream = AudioManager.STREAM_MUSIC
        setContentView(view)
        // The system hands an old intent over again when it restores the activity or its task.
        if (saved == null && intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY == 0) onNewIntent(intent)
    }

    override fun onNewIntent(intent: Intent) {
        // Another app's extras may hold classes that only it can read.
        runCatching { documents.open(intent) }.onFailure(::warn)
    }

    override fun onStart() {
        super.onStart()
        core.front = this
        core.send(Event.Resume)
    }

    override fun onResume() {
        super.onResume()
        core.send(Event.Configure(device()))
    }

    override fun onStop() {
        if (core.front === this) {
            core.front = null
            if (!isChangingConfigurations) core.send(Event.Pause)
        }
        super.onStop()
    }

    @Suppress("OVERRIDE_DEPRECATION", "DEPRECATION") // Android 12 and earlier have nothing else.
    override fun onBackPressed(): Unit = if (takesBack) core.send(Event.Back) else super.onBackPressed()

    override fun onActivityResult(request: Int, result: Int, answer: Intent?): Unit =
        documents.onChosen(request, answer?.data?.takeIf { result == RESULT_OK })

    override fun show(screen: Screen) {
        view.show(screen)
        takesBack = screen.back != null || screen.sheet != null
        gesture?.takeBack(takesBack)
        if (SDK_INT >= 31 && screen.theme != chosenTheme) Api31.keepTheme(this, screen.theme)
        chosenTheme = screen.theme
    }

    override fun perform(effect: Effect) {
        // No other app may be there to take an intent, and a text may be too long to hand over.
        runCatching { attempt(effect) }.onFailure(::warn)
    }

    @Suppress("DEPRECATION") // Nothing else queues speech behind what is being said.
    private fun attempt(effect: Effect) {
        when (effect) {
            is Effect.Vibrate -> view.performHapticFeedback(feel(effect.haptic))
            is Effect.Announce -> view.announceForAccessibility(look.inLanguage(effect.text))
            is Effect.Share -> share(effect.text)
            is Effect.ShareFile -> share(effect)
            is Effect.Copy -> clipboard().setPrimaryClip(ClipData.newPlainText(title, effect.text))
            is Effect.OpenLink -> startActivity(Intent(Intent.ACTION_VIEW, Uri.parse(effect.url)))
            is Effect.SaveFile -> documents.save(effect.name, effect.text)
            is Effect.PickFile -> documents.pick(effect.maxBytes)
            is Effect.Sound, is Effect.Fetch, is Effect.CancelFetch -> Unit
        }
    }

    private fun clipboard(): ClipboardManager = getSystemService(ClipboardManager::class.java)!!

    private fun share(text: String) {
        val offer = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        startActivity(Intent.createChooser(offer, null))
    }

    /** In the background, since the file has to be written first. */
    private fun share(file: Effect.ShareFile) {
        thread {
            runCatching { startActivity(Intent.createChooser(SharedFiles.offer(this, file), null)) }
                .onFailure(::warn)
                .onFailure { core.send(Event.FileNotSaved(cancelled = false)) }
        }
    }

    private fun feel(haptic: Haptic): Int = when (haptic) {
        Haptic.LIGHT -> HapticFeedbackConstants.KEYBOARD_TAP
        Haptic.FIRM -> HapticFeedbackConstants.VIRTUAL_KEY
        Haptic.REFUSAL -> if (SDK_INT >= 30) HapticFeedbackConstants.REJECT else HapticFeedbackConstants.LONG_PRESS
        Haptic.SUCCESS -> if (SDK_INT >= 30) HapticFeedbackConstants.CONFIRM else HapticFeedbackConstants.LONG_PRESS
    }
}
