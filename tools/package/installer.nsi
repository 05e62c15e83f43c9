; Installs KAZIK for one user, without asking for administrator's rights.
; __main__.py passes VERSION, STAGE (the folder of files to install), ICON and OUTPUT.
Target amd64-unicode ; The game is 64-bit too, and this needs no 32-bit Wine.
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib ; The assets are packed already, so a slower method gains nothing.

!include MUI2.nsh
!include LogicLib.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\KAZIK"
!define SHORTCUT "$SMPROGRAMS\KAZIK.lnk"

Name "KAZIK"
OutFile "${OUTPUT}"
; Profiles live in $LOCALAPPDATA\KAZIK, which neither installing nor uninstalling touches.
InstallDir "$LOCALAPPDATA\Programs\KAZIK"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "KAZIK ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "KAZIK"
VIAddVersionKey /LANG=0 FileDescription "KAZIK setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\kazik.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(PROFILES_STAY)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString PROFILES_STAY ${LANG_ENGLISH} "KAZIK will be removed. Your profiles and settings stay."
LangString PROFILES_STAY ${LANG_RUSSIAN} "Игра будет удалена. Профили и настройки останутся."
LangString IS_RUNNING ${LANG_ENGLISH} "KAZIK is running. Close it and try again."
LangString IS_RUNNING ${LANG_RUSSIAN} "Игра запущена. Закройте её и повторите."

; A running program cannot be opened for writing. Stopping here changes nothing.
!macro WAIT_UNTIL_CLOSED
    ${DoWhile} ${FileExists} "$INSTDIR\kazik.exe"
        ClearErrors
        FileOpen $0 "$INSTDIR\kazik.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(IS_RUNNING)" /SD IDCANCEL IDRETRY +2
        Abort "$(IS_RUNNING)"
    ${Loop}
!macroend

Section
    !insertmacro WAIT_UNTIL_CLOSED
    SetOutPath "$INSTDIR"
    File "${STAGE}/kazik.exe" "${STAGE}/readme.txt" "${STAGE}/licence.txt"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\kazik.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "KAZIK"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\kazik.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

; Deletes by name, so a `runtime` folder of profiles beside the program stays too.
Section Uninstall
    !insertmacro WAIT_UNTIL_CLOSED
    Delete "$INSTDIR\kazik.exe"
    Delete "$INSTDIR\readme.txt"
    Delete "$INSTDIR\licence.txt"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
