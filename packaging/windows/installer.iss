; For Inno Setup 6.3 or later. build.py defines Version, Bundle and Icon.

[Setup]
AppId=mcdesk
AppName=mcdesk
AppVersion={#Version}
DefaultDirName={autopf}\mcdesk
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\mcdeskw.exe
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An older version's libraries would be loaded by mistake.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Bundle}\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\mcdesk"; Filename: "{app}\mcdeskw.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.mcdesk"; ValueType: string; ValueData: "mcdesk.tournament"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\mcdesk.tournament"; ValueType: string; ValueData: "mcdesk tournament"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\mcdesk.tournament\DefaultIcon"; ValueType: string; ValueData: "{app}\mcdeskw.exe,0"
Root: HKA; Subkey: "Software\Classes\mcdesk.tournament\shell\open\command"; ValueType: string; ValueData: """{app}\mcdeskw.exe"" ""%1"""
Root: HKA; Subkey: "Software\Classes\.mclesson"; ValueType: string; ValueData: "mcdesk.lesson"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\mcdesk.lesson"; ValueType: string; ValueData: "mcdesk lesson"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\mcdesk.lesson\DefaultIcon"; ValueType: string; ValueData: "{app}\mcdeskw.exe,0"
Root: HKA; Subkey: "Software\Classes\mcdesk.lesson\shell\open\command"; ValueType: string; ValueData: """{app}\mcdeskw.exe"" ""%1"""

[Run]
Filename: "{app}\mcdeskw.exe"; Description: "Start mcdesk"; Flags: nowait postinstall skipifsilent
