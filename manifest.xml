<?xml version="1.0" encoding="UTF-8"?>
<!-- Replace https://schleuse.example with the address of your server, and raise Version with each change. -->
<OfficeApp xmlns="http://schemas.microsoft.com/office/appforoffice/1.1"
  xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:bt="http://schemas.microsoft.com/office/officeappbasictypes/1.0"
  xsi:type="MailApp">
  <Id>e6532691-3b6d-446b-a1b8-8b85d9b90f46</Id>
  <Version>1.0.0.0</Version>
  <ProviderName>Schleuse</ProviderName>
  <DefaultLocale>en-US</DefaultLocale>
  <DisplayName DefaultValue="Schleuse"/>
  <Description DefaultValue="Turns business mail into actions that take effect only once they are approved.">
    <Override Locale="de-DE" Value="Macht aus Geschäftspost Aktionen, die erst nach einer Freigabe wirksam werden."/>
  </Description>
  <IconUrl DefaultValue="https://schleuse.example/icons/icon-64.png"/>
  <HighResolutionIconUrl DefaultValue="https://schleuse.example/icons/icon-128.png"/>
  <SupportUrl DefaultValue="https://schleuse.example/"/>
  <Hosts>
    <Host Name="Mailbox"/>
  </Hosts>
  <!-- Low on purpose: in an older Outlook the pane opens and says what it lacks. -->
  <Requirements>
    <Sets>
      <Set Name="Mailbox" MinVersion="1.5"/>
    </Sets>
  </Requirements>
  <FormSettings>
    <Form xsi:type="ItemRead">
      <DesktopSettings>
        <SourceLocation DefaultValue="https://schleuse.example/taskpane/"/>
        <RequestedHeight>450</RequestedHeight>
      </DesktopSettings>
    </Form>
  </FormSettings>
  <Permissions>ReadItem</Permissions>
  <Rule xsi:type="ItemIs" ItemType="Message" FormType="Read"/>
  <DisableEntityHighlighting>true</DisableEntityHighlighting>
  <VersionOverrides xmlns="http://schemas.microsoft.com/office/mailappversionoverrides" xsi:type="VersionOverridesV1_0">
    <Requirements>
      <bt:Sets DefaultMinVersion="1.5">
        <bt:Set Name="Mailbox"/>
      </bt:Sets>
    </Requirements>
    <Hosts>
      <Host xsi:type="MailHost">
        <DesktopFormFactor>
          <ExtensionPoint xsi:type="MessageReadCommandSurface">
            <OfficeTab id="TabDefault">
              <Group id="schleuse.group">
                <Label resid="name"/>
                <Control xsi:type="Button" id="schleuse.open">
                  <Label resid="open"/>
                  <Supertip>
                    <Title resid="open"/>
                    <Description resid="openHint"/>
                  </Supertip>
                  <Icon>
                    <bt:Image size="16" resid="icon16"/>
                    <bt:Image size="32" resid="icon32"/>
                    <bt:Image size="80" resid="icon80"/>
                  </Icon>
                  <Action xsi:type="ShowTaskpane">
                    <SourceLocation resid="taskpane"/>
                  </Action>
                </Control>
              </Group>
            </OfficeTab>
          </ExtensionPoint>
        </DesktopFormFactor>
      </Host>
    </Hosts>
    <Resources>
      <bt:Images>
        <bt:Image id="icon16" DefaultValue="https://schleuse.example/icons/icon-16.png"/>
        <bt:Image id="icon32" DefaultValue="https://schleuse.example/icons/icon-32.png"/>
        <bt:Image id="icon80" DefaultValue="https://schleuse.example/icons/icon-80.png"/>
      </bt:Images>
      <bt:Urls>
        <bt:Url id="taskpane" DefaultValue="https://schleuse.example/taskpane/"/>
      </bt:Urls>
      <bt:ShortStrings>
        <bt:String id="name" DefaultValue="Schleuse"/>
        <bt:String id="open" DefaultValue="Check mail">
          <bt:Override Locale="de-DE" Value="Mail prüfen"/>
        </bt:String>
      </bt:ShortStrings>
      <bt:LongStrings>
        <bt:String id="openHint" DefaultValue="Shows the action that this mail asks for, with its evidence, for you to approve.">
          <bt:Override Locale="de-DE" Value="Zeigt die Aktion, um die diese Mail bittet, mit ihren Fundstellen zur Freigabe."/>
        </bt:String>
      </bt:LongStrings>
    </Resources>
    <!-- These inherit nothing from the outer overrides, and alone know pinning and shared mailboxes. -->
    <VersionOverrides xmlns="http://schemas.microsoft.com/office/mailappversionoverrides/1.1" xsi:type="VersionOverridesV1_1">
      <Requirements>
        <bt:Sets DefaultMinVersion="1.5">
          <bt:Set Name="Mailbox"/>
        </bt:Sets>
      </Requirements>
      <Hosts>
        <Host xsi:type="MailHost">
          <DesktopFormFactor>
            <SupportsSharedFolders>true</SupportsSharedFolders>
            <ExtensionPoint xsi:type="MessageReadCommandSurface">
              <OfficeTab id="TabDefault">
                <Group id="schleuse.group">
                  <Label resid="name"/>
                  <Control xsi:type="Button" id="schleuse.open">
                    <Label resid="open"/>
                    <Supertip>
                      <Title resid="open"/>
                      <Description resid="openHint"/>
                    </Supertip>
                    <Icon>
                      <bt:Image size="16" resid="icon16"/>
                      <bt:Image size="32" resid="icon32"/>
                      <bt:Image size="80" resid="icon80"/>
                    </Icon>
                    <Action xsi:type="ShowTaskpane">
                      <SourceLocation resid="taskpane"/>
                      <SupportsPinning>true</SupportsPinning>
                    </Action>
                  </Control>
                </Group>
              </OfficeTab>
            </ExtensionPoint>
          </DesktopFormFactor>
        </Host>
      </Hosts>
      <Resources>
        <bt:Images>
          <bt:Image id="icon16" DefaultValue="https://schleuse.example/icons/icon-16.png"/>
          <bt:Image id="icon32" DefaultValue="https://schleuse.example/icons/icon-32.png"/>
          <bt:Image id="icon80" DefaultValue="https://schleuse.example/icons/icon-80.png"/>
        </bt:Images>
        <bt:Urls>
          <bt:Url id="taskpane" DefaultValue="https://schleuse.example/taskpane/"/>
        </bt:Urls>
        <bt:ShortStrings>
          <bt:String id="name" DefaultValue="Schleuse"/>
          <bt:String id="open" DefaultValue="Check mail">
            <bt:Override Locale="de-DE" Value="Mail prüfen"/>
          </bt:String>
        </bt:ShortStrings>
        <bt:LongStrings>
          <bt:String id="openHint" DefaultValue="Shows the action that this mail asks for, with its evidence, for you to approve.">
            <bt:Override Locale="de-DE" Value="Zeigt die Aktion, um die diese Mail bittet, mit ihren Fundstellen zur Freigabe."/>
          </bt:String>
        </bt:LongStrings>
      </Resources>
    </VersionOverrides>
  </VersionOverrides>
</OfficeApp>
